Probe = {}

function Probe:OnStart()
    local frame = Application.GetFrame()
    Application.Sleep(1)
    Application.Sleep(0.5)
    Application.Sleep(-5)
    Application.Sleep("0")
    Input.HideCursor()
    Input.ShowCursor()
    Application.SetFullscreen(true)
    print(frame, math.type(frame))
end
