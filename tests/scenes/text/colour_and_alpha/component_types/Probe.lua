Probe = {}

local ALPHAS = { [0] = 300, 128, 0 }

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    Text.Draw("█", -4, -6, "sans", 16, 0, 0, 255, 255)
    Text.Draw("█", -4, -6, "sans", 16, 256, -1, 0, ALPHAS[frame])
end
