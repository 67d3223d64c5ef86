Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

function Probe:OnStart()
    Time.SetScale(0.5)
    Timer.After(1 / 60, log, "due as it becomes exempt")
    Timer.After(4 / 60, log, "three frames left")
    self.detached = Timer.After(2 / 60, log, "due as it is detached")
end

function Probe:OnUpdate()
    if Application.GetFrame() >= 2 then Time.SetExempt(self.actor) end
    if Application.GetFrame() == 3 then self.detached:Detach() end
end
