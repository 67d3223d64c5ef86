Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

function Probe:OnStart()
    local name = self.actor:GetName()
    if name == "kept" then Scene.DontDestroy(self.actor) end
    self.actor:StartCoroutine(function() Wait.Frames(2) log(name) end)
    Scene.Load("empty")
end

function Probe:OnDestroy()
    Timer.After(0, log, "owned")
    Timer.After(0, log, "detached"):Detach()
    self.actor:StartCoroutine(function() log("last words") Wait.Frames(1) log("too far") end)
end
