local Sound = require("lib.sound")

local SCALE = { 0, 2, 4, 7, 9, 12 } -- Semitones. Sparks taken in quick succession climb it.
local streak, last_taken = 0, -math.huge

---@class Spark : Component
Spark = {}

function Spark:OnTouch()
    streak = Time.Now() - last_taken < 0.7 and math.min(streak + 1, #SCALE) or 1
    last_taken = Time.Now()
    Sound.Play("collect", 2 ^ (SCALE[streak] / 12))
    Event.Publish("spark")
    self.actor:GetComponent("Zone").enabled = false
    self.actor:GetComponent("Animator"):Play("collect", function() Actor.Destroy(self.actor) end)
end
