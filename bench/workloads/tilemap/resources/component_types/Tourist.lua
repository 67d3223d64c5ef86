---Pans the camera in a circle, and may turn a wall on and off.
---@class Tourist
---@field actor table
Tourist = { digs = false }

function Tourist:OnStart()
    self.map = self.actor:GetComponent("Tilemap")
end

function Tourist:OnUpdate()
    local frame = Application.GetFrame()
    Camera.SetPosition(8 + math.cos(frame / 50), 8 + math.sin(frame / 50))
    if self.digs then self.map:SetTile("walls", 50, 50, frame % 2 * 2) end
end
