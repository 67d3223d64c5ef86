Probe = {}

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    local name = self.actor:GetName()
    Text.Draw(name .. " " .. frame, 0, 0)
    if name ~= "menu" then return end
    Time.SetExempt(self.actor)
    if frame == 0 then Time.Pause() end
    if frame == 1 then Actor.Destroy(Actor.Find("moth")) end
    if frame == 2 then Time.Resume() end
end
