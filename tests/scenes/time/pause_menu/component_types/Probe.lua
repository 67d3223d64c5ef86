Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

function Probe:OnStart() Time.SetExempt(self.actor, self.actor:GetName() == "menu") end

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    if not Time.IsExempt(self.actor) then return log("world, at " .. Time.Now()) end
    if frame == 0 then Time.Pause() end
    if frame == 2 then Time.Resume() end
    log("menu, paused " .. tostring(Time.IsPaused()))
end

function Probe:OnLateUpdate() log("late " .. self.actor:GetName()) end
