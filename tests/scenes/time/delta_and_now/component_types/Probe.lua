Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

function Probe:OnStart() Timer.After(0.5, log, "half a second") end
function Probe:OnUpdate() print(Time.Delta(), Time.Now()) end
