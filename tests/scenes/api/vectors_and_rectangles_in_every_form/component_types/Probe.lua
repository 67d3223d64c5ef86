Probe = {}

local function refused(...)
    print(select(2, pcall(...)):match("#.*"):gsub(" to '.-'", "") .. "")
end

function Probe:OnStart()
    local body = self.actor:GetComponent("Rigidbody")
    for _, form in ipairs({ { Vector2(3, 4) }, { { x = 3, y = 4 } }, { { 3, 4 } }, { 3, 4 } }) do
        Camera.SetPosition(0, 0)
        body:SetPosition(0, 0)
        Camera.SetPosition(table.unpack(form))
        body:SetPosition(table.unpack(form))
        body:SetVelocity(table.unpack(form))
        body:AddImpulse(table.unpack(form))
        print(Camera.GetPositionX(), Camera.GetPositionY(), body:GetPosition(), body:GetVelocity())
    end
    body:AddImpulse(0, 1, { 4, 4 })
    print(body:GetAngularVelocity() > 0, Vector2(1, 1) + { 2, 3 })
    local square = { 0, 0, 2, 2 }
    print(Rect.Overlaps(square, { 1, 1, 2, 2 }), Rect.Overlaps(square, { 2, 1, 2, 2 }))
    refused(body.SetVelocity, body, 1)
    refused(body.SetVelocity, body, 1, math.huge)
    refused(body.SetVelocity, body, { 1 })
end
