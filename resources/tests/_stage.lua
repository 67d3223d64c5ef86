local Test = require("troupe.test")

-- Starts the level, and puts the hero's feet at that point of the map. Returns the hero's Transform
-- and Motor.
return function(x, y)
    Test.Step(2)
    local place, motor = Test.Find("hero", "Transform"), Test.Find("hero", "Motor")
    place.x, place.y = x, place.y + y - motor:GetFeet()
    Test.Step(2)
    return place, motor
end
