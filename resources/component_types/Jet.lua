local Sound = require("lib.sound")

local CLIPS = { [0] = "on", "off", "off", "warn" }

---A flame that burns for one beat of each bar, and sputters for the beat before.
---@class Jet : Component
Jet = { beat = 0, is_in_view = false }

function Jet:OnStart()
    Audio.RegisterBeat(Sound.MUSIC, self.OnBeat)
end

function Jet:OnEnteredCameraArea() self.is_in_view = true end

function Jet:OnExitedCameraArea() self.is_in_view = false end

---@param beat integer
function Jet:OnBeat(beat)
    local clip = CLIPS[(beat - self.beat) % 4]
    self.actor:GetComponent("Animator"):Play(clip)
    self.actor:GetComponent("Zone").enabled = clip == "on"
    self.actor:GetComponent("Light").enabled = clip == "on"
    if clip == "on" and self.is_in_view then Sound.Play("jet") end
end

---@param hero Hero
function Jet:OnTouch(hero)
    hero:Hurt()
end
