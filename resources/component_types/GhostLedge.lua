local WARNING = 1 -- Seconds of flickering before it goes.

---Solid only while a chime rings.
---@class GhostLedge : Component
---@field countdown? troupe.Routine
GhostLedge = {}

function GhostLedge:OnStart()
    Event.Subscribe("chime", self, self.OnChime)
end

---@param is_solid boolean
function GhostLedge:SetSolid(is_solid)
    self.actor:GetComponent("Rigidbody").collision_layer = is_solid and "default" or "ghost"
    self.actor:GetComponent("Animator"):Play(is_solid and "on" or "off")
    self.actor:GetComponent("Light").enabled = is_solid
end

---@param seconds number
function GhostLedge:OnChime(seconds)
    if self.countdown then self.countdown:Stop() end
    self.countdown = self.actor:StartCoroutine(function()
        self:SetSolid(true)
        Wait.Seconds(seconds - WARNING)
        local sprite = self.actor:GetComponent("SpriteRenderer")
        Tween.To(sprite, WARNING / 10, { color_a = 70 }, { yoyo = true, loops = 5 }):Wait()
        self:SetSolid(false)
    end)
end
