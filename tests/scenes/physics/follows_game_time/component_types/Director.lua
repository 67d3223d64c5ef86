Director = {}

local SCALES = { [0] = 0.5, [1] = 3, [2] = 1 }

function Director:OnUpdate()
    Time.SetExempt(self.actor)
    local frame = Application.GetFrame()
    local puck = Actor.Find("puck"):GetComponent("Rigidbody")
    local sled = Actor.Find("sled"):GetComponent("Rigidbody")
    print(string.format("%.2f %.2f", puck:GetPosition().x, sled:GetVelocity().x))
    sled:AddForce(Vector2(60, 0))
    if SCALES[frame] then Time.SetScale(SCALES[frame]) end
    if frame == 2 then Time.Pause() end
    if frame == 4 then Time.Resume() end
end
