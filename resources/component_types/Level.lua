local LEVELS = require("lib.levels")
local Progress = require("lib.progress")
local Sound = require("lib.sound")

local SPARK_POINTS, GEM_POINTS, SECOND_POINTS = 10, 250, 5

---Starts a level, and keeps its tally.
---@class Level : Component, Tally
Level = { number = 1, music = "", sparks = 0, gems = 0, falls = 0, seconds = 0, score = 0 }

function Level:OnStart()
    local map = self.actor:GetComponent("Tilemap")
    Camera.SetBounds(map:GetBounds())
    Sound.Music(self.music)
    self.all_sparks = #map:GetObjects({ class = "Spark" })
    self.all_gems = #map:GetObjects({ class = "Gem" })
    Event.Subscribe("spark", self, function() self.sparks = self.sparks + 1 end)
    Event.Subscribe("gem", self, function() self.gems = self.gems + 1 end)
    Event.Subscribe("fell", self, function() self.falls = self.falls + 1 end)
    Event.Subscribe("goal", self, self.Finish)
end

function Level:OnUpdate()
    self.seconds = self.seconds + Time.Delta()
end

---@param celebration number The seconds before the results are shown.
function Level:Finish(celebration)
    self.enabled = false
    Actor.Destroy(Actor.Find("pause"))
    Sound.Hush()
    local seconds_saved = math.max(0, math.floor(LEVELS[self.number].par - self.seconds))
    self.score = self.sparks * SPARK_POINTS + self.gems * GEM_POINTS + seconds_saved * SECOND_POINTS
    local next_scene, is_record = Progress.Finish(self.number, self)
    Timer.After(celebration, function()
        local results = self.actor:AddComponent("Results")
        results.level, results.next_scene, results.is_record = self, next_scene, is_record
    end)
end
