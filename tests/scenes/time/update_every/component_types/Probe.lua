Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

Probe.update_every = 3

function Probe:OnUpdate() log(self.actor:GetName()) end
function Probe:OnLateUpdate()
    if self.actor:GetName() == "three" then log("late three") end
end
