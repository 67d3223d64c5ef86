local Test = require("troupe.test")

Test.Case("the hero collects a star, and jumps onto a ledge for another", function()
    local hero = Test.Find("hero", "Hero")
    local place = Test.Find("hero", "Transform")
    Test.Step()
    Test.Drawn("0 / 5")

    Test.Press("right", 50) -- For 50 frames.
    Test.Step(2)
    Test.Drawn("1 / 5")

    Test.Press("left", 30)
    Test.Press("space")
    Test.WaitUntil(function() return hero:IsOnGround() end)
    Test.Wait(0.5)
    Test.Near(place.y, 0.3, 0.05, "the height of the ledge")
    Test.Drawn("2 / 5")
end)
