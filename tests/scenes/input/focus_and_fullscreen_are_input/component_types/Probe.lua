Probe = {}

function Probe:OnUpdate()
    if Input.GetKeyDown("f") then Application.SetFullscreen(true) end
    print(Application.HasFocus(), Application.IsFullscreen())
    if Input.GetKeyDown("r") then Application.Restart() end
end
