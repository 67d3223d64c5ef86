---A key that stops and plays all of the actor's systems, and a caption with their particle count.
---@class Switch : Component
---@field systems ParticleSystem[]
Switch = { hotkey = "", caption_x = 0, playing = true }

function Switch:OnStart()
    self.systems = self.actor:GetComponents("ParticleSystem")
end

function Switch:OnUpdate()
    if not Input.GetKeyDown(self.hotkey) then return end
    self.playing = not self.playing
    for _, system in ipairs(self.systems) do
        if self.playing then system:Play() else system:Stop() end
    end
end

function Switch:OnLateUpdate()
    local count = 0
    for _, system in ipairs(self.systems) do
        count = count + system:GetCount()
    end
    local alpha = self.playing and 255 or 110
    Text.Draw(self.hotkey .. "  " .. self.actor:GetName(), self.caption_x, 494, "default", 16,
        232, 236, 255, alpha)
    Text.Draw(count .. " particles", self.caption_x + 20, 515, "default", 12, 140, 152, 200, alpha)
end
