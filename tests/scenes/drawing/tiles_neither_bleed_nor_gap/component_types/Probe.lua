Probe = {}

function Probe:OnStart()
    for _, name in ipairs({ "before", "grass", "after" }) do Image.Draw(name, 100, 100) end
    Camera.SetPosition(0.5, 0)
    for column = 0, 12 do
        for row = -1, 1 do Image.Draw("grass", column * 0.08, row * 0.08) end
    end
end
