Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

Probe.update_every = 4

function Probe:OnStart()
    if self.actor:GetName() ~= "menu" then return end
    Time.SetExempt(self.actor)
    Timer.After(1 / 60, Time.Pause)
    Timer.After(6 / 60, Time.Resume)
end

function Probe:OnUpdate() log(self.actor:GetName()) end
