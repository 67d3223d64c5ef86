Probe = {}

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    if frame == 0 then
        Draw.Image("sheet", 2, 0, { region = { 1, 1, 2, 2 }, blend_mode = "multiply" })
        Draw.NineSlice("sheet", 2, 0, 3, 4, { order = 2 })
        Draw.Line(2, 0, 2, 3, { width = 0.5, color = "#01020304" })
        Draw.Polygon({ 2, 0, 3, 0, 3, 1 }, { outline = 0.25 })
    elseif frame == 1 then
        Draw.Circle(0.75, 0, 0.3)
    elseif frame == 2 then
        Draw.Rect(0.8, 0.8, 1, 0.1, { pivot = 0.5, rotation = -45 })
    else
        Draw.Rect(0.8, 0.8, 1, 0.125, { pivot = 0.5, rotation = 45, radius = 0.25 })
        Time.Pause()
    end
end

function Probe:OnEnteredCameraArea()
    print("entered in " .. Application.GetFrame())
end

function Probe:OnExitedCameraArea()
    print("left in " .. Application.GetFrame())
end
