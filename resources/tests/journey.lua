-- What this test prints is a replay of the whole game.
local LEVELS = require("lib.levels")
local Pilot = require("tests._pilot")
local Routes = require("tests._routes")
local Test = require("troupe.test")

Test.Case("the beacon can be lit with every gem and no fall", { max_seconds = 600 }, function()
    print("# Emberlight from the title to the ending. resources/README.md says how to renew this.")
    print("seed 1")
    Pilot.Wait(30)
    Pilot.Press("return")
    for _, level in ipairs(LEVELS) do
        Pilot.Enter(level.scene)
        Routes[level.scene]()
        Pilot.Until(function() return Actor.Find("level"):GetComponent("Results") end)
        Test.Equal(Test.Find("level", "Level").gems, 3, level.scene)
        Pilot.Wait(60)
        Pilot.Press("return")
    end
    Pilot.Until(function() return Scene.GetCurrent() == "ending" end)
    Test.Equal(Save.Read("progress").scores[1].falls, 0)
end)
