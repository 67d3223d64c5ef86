Probe = {}

function Probe.OnUpdate()
    local frame = Application.GetFrame()
    if frame == 0 then Assets.Preload("level") end
    print(Scene.GetCurrent(), Assets.GetProgress())
    if frame == 2 then Scene.Load("level") end
end
