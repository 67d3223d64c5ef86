local Sound = require("lib.sound")

local LEAD = 5 -- It is never more tiles than this below the hero's last footing.
local WISPS = { pivot = { 0, 0.3 }, order = 70 }
local DEPTHS = { color = "#0b0716", order = 70 }

---Climbs the top of the tower a step on each beat, once the hero has lit a lamp above it.
---@class Darkness : Component
---@field limit troupe.MapObject A point in the map, above which it does not rise.
Darkness = { step = 0.55, is_rising = false, footing = math.huge }

function Darkness:OnStart()
    self.place = self.actor:GetComponent("Transform")
    self.hero = Actor.Find("hero"):GetComponent("Hero")
    Audio.RegisterBeat(Sound.MUSIC, self.OnBeat)
    Event.Subscribe("rekindled", self, self.FallBack)
    Event.Subscribe("goal", self, self.Flee)
end

function Darkness:FallBack()
    if not self.is_rising then return end
    Tween.Stop(self.place)
    self.place.y = self.hero.place.y + LEAD
    self.footing = self.hero.place.y
end

function Darkness:Flee()
    Tween.By(self.place, 3, { y = 20 }, { ease = "in_quad" })
end

function Darkness:OnBeat()
    if not self.hero.enabled then return end
    if self.is_rising then
        local y = math.min(self.place.y - self.step, self.footing + LEAD)
        Tween.To(self.place, 0.45, { y = math.max(y, self.limit.y) }, { ease = "out_sine" })
    elseif self.hero.checkpoint.y < self.place.y then
        self.is_rising = true
        self.place.y = self.place.y + 2 * LEAD
        Sound.Play("bell", 0.5)
    end
end

function Darkness:OnUpdate()
    if not self.is_rising then return end
    if self.hero.motor.ground then self.footing = self.hero.place.y end
    local y, drift = self.place.y, Time.Now() % 30
    for x = -30, 30, 30 do Draw.Image("darkness", x + drift, y, WISPS) end
    Draw.Rect(-1, y + 4, 42, 30, DEPTHS)
    if self.hero.place.y > y + 0.3 then self.hero:Hurt() end
end
