Probe = {}

function Probe:OnStart()
    Scene.Load("next")
end

function Probe:OnDestroy()
    local frame = Application.GetFrame()
    print(frame, Input.GetKeyDown("a"))
end
