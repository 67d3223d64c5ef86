-- What befalls a player who is less tidy than the pilot.
local Progress = require("lib.progress")
local Test = require("troupe.test")
local stage = require("tests._stage")

local FOREST = { scene = "forest" }

local function press(...)
    for _, control in ipairs({ ... }) do
        Test.Press(control)
        Test.Step(3)
    end
end

Test.Case("a pause on the very step into the door can be ended", FOREST, function()
    local place = stage(262, 15)
    place.x = 266
    press("escape")
    Test.Drawn("Paused")
    press("escape")
    Test.Wait(2)
    Test.Drawn("Onward")
end)

Test.Case("the game pauses when the gamepad is pulled out", FOREST, function()
    press("pad:dpad_right")
    Test.NotDrawn("Paused")
    Test.Send("pad_disconnect")
    Test.Step(3)
    Test.Drawn("Paused")
end)

Test.Case("signs name the buttons of the device in use", FOREST, function()
    stage(23.5, 20)
    press("pad:dpad_down")
    Test.Drawn("Hold A to jump higher.")
    press("down")
    Test.Drawn("Hold SPACE to jump higher.")
end)

Test.Case("a journey under way is given up only on purpose", function()
    Progress.Begin()
    Progress.Finish(1, { score = 10, seconds = 60, gems = 0, falls = 0 })
end, function()
    Test.Step(3)
    press("down", "return")
    Test.Drawn("Start over?")
    press("return")
    Test.NotDrawn("Start over?")
    Test.Equal(Save.Read("progress").journey.level, 2)
    press("return", "down", "return")
    Test.WaitUntil(function() return Scene.GetCurrent() == "forest" end)
    Test.Equal(Save.Read("progress").journey.level, 1)
end)

for _, scene in ipairs({ "forest", "caves", "tower" }) do
    Test.Case("each lamp is a safe place in the " .. scene, { scene = scene }, function()
        local lamps = Test.Find("level", "Tilemap"):GetObjects({ class = "Lamp" })
        table.sort(lamps, function(a, b) return a.y > b.y end) -- Upward, ahead of the darkness.
        for _, lamp in ipairs(lamps) do
            local _, motor = stage(lamp.x, lamp.y)
            Test.Wait(3)
            Test.True(motor.ground, "the lamp at " .. lamp.x)
            Test.Equal(Test.Find("level", "Level").falls, 0, "the lamp at " .. lamp.x)
        end
    end)
end
