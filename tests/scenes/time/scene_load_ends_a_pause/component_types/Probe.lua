Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

function Probe:OnStart()
    if Application.GetFrame() > 0 then return end
    Time.SetScale(2)
    Time.Pause()
    Time.SetExempt(self.actor)
    Timer.After(0.5, Scene.Load, "main")
end

function Probe:OnUpdate()
    if not Time.IsExempt(self.actor) then log(tostring(Time.IsPaused()) .. " " .. Time.Now()) end
end
