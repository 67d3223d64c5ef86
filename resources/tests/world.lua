local Sound = require("lib.sound")
local Test = require("troupe.test")
local stage = require("tests._stage")

local FOREST, CAVES, TOWER = { scene = "forest" }, { scene = "caves" }, { scene = "tower" }

local function falls()
    return Test.Find("level", "Level").falls
end

Test.Case("a branch is jumped through, stood on and dropped through", FOREST, function()
    local _, motor = stage(54, 19)
    Test.Press("space", 50)
    Test.Near(motor:GetFeet(), 16)
    Test.Press("down", 30)
    Test.Near(motor:GetFeet(), 19)
end)

Test.Case("an enemy sleeps while it is out of view", FOREST, function()
    Test.Wait(1)
    local beetle, animator = Test.Find("walker", "Transform"), Test.Find("walker", "Animator")
    Test.Equal({ beetle.x, animator.clip }, { 46, "sleep" })
    stage(36, 19)
    Test.WaitUntil(function() return animator.clip == "wake" end, 1)
    Test.Wait(1)
    Test.Less(beetle.x, 45.5)
    stage(4, 20)
    Test.WaitUntil(function() return animator.clip == "sleep" end, 1)
end)

Test.Case("landing on a beetle beats it", FOREST, function()
    local _, motor = stage(46, 17.5)
    local beetle = Test.Find("walker")
    Test.WaitUntil(function() return motor.vy < 0 end, 1)
    Test.WaitUntil(function() return Actor.Find("walker") ~= beetle end, 1)
    Test.Equal(falls(), 0)
end)

Test.Case("beetles, water and thorns send the hero back to the lamp", FOREST, function()
    stage(60.5, 10)
    for count, danger in ipairs({ { 46, 19 }, { 32.5, 21 }, { 182, 18 } }) do
        local place = stage(table.unpack(danger))
        Test.Wait(1.5)
        Test.Equal(falls(), count)
        Test.Near(place.x, 60.5)
    end
end)

Test.Case("a moving platform carries the hero", FOREST, function()
    local place, motor = stage(101.5, 14)
    Test.Wait(2.5)
    Test.Equal(motor.ground, Actor.Find("ferry"))
    Test.Greater(place.x, 108)
    Test.Near(place.x, Test.Find("ferry", "Transform").x, 0.15)
end)

Test.Case("a ghost ledge holds only while the chime rings", CAVES, function()
    stage(46, 26)
    local _, motor = stage(51, 26)
    Test.Wait(3.5)
    Test.Near(motor:GetFeet(), 26)
    Test.Wait(1)
    Test.Equal(falls(), 1)
end)

Test.Case("an amber block goes on the fifth beat", TOWER, function()
    local _, motor = stage(18, 125)
    Test.WaitUntil(function() return not motor.ground end)
    Test.Near(Sound.Beat(), 5, 0.1)
end)

Test.Case("a piston and a jet each hurt on their beat", TOWER, function()
    for count, danger in ipairs({ { 20.5, 111, 1 }, { 22.5, 104, 3 } }) do
        stage(danger[1], danger[2])
        Test.WaitUntil(function() return falls() == count end, 2.5)
        Test.Near(Sound.Beat() % 4, danger[3], 0.2)
        Test.WaitUntil(function() return Test.Find("hero", "Hero").enabled end)
    end
end)

Test.Case("the darkness takes a hero who lingers, and then gives time", TOWER, function()
    stage(15.5, 65)
    Test.WaitUntil(function() return falls() == 1 end)
    Test.Wait(4)
    Test.Equal(falls(), 1)
end)
