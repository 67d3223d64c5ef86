Probe = {}

function Probe:OnUpdate()
    Scene.Load("main")
end

function Probe:OnDestroy()
    print("before")
    Application.Quit()
end
