local Sound = require("lib.sound")

---A platform that goes there and back in time with the music.
---@class Mover : Component
---@field path troupe.MapObject A line in the map, from one end of its way to the other.
Mover = {
    beats = 4, -- Each way.
    ticks = false, -- It jumps ahead on each beat, like a clock's hand.
}

function Mover:OnStart()
    self.body = self.actor:GetComponent("Rigidbody")
    self.step = Vector2(0, 0) -- Its last move, which a rider makes too.
end

---@return number share Of the way from the line's start to its end.
function Mover:GetProgress()
    local beat = Sound.Beat()
    if self.ticks then beat = beat // 1 + Tween.Ease("out_quad", math.min(beat % 1 * 2, 1)) end
    local share = 1 - math.abs(beat / self.beats % 2 - 1)
    return self.ticks and share or Tween.Ease("in_out_sine", share)
end

function Mover:OnLateUpdate()
    local from, to = self.path.points[1], self.path.points[2]
    local at = from + (to - from) * self:GetProgress()
    self.step = at - self.body:GetPosition()
    self.body:SetPosition(at)
end
