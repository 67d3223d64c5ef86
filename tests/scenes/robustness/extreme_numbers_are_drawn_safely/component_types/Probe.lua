Probe = {}

local NUMBERS = { [0] = 0 / 0, 1 / 0, -1 / 0, 3e38, -3e38, 2 ^ 31, -2 ^ 31, 1e5, 1e-30, 0, -1 }

local function draw_with(n)
    for _, angle in ipairs({ 0, 30, n }) do
        pcall(Image.DrawEx, "quad", n, n, angle, 1, 1, 0.5, 0.5, 255, 255, 255, 255, n)
        pcall(Image.DrawEx, "quad", 0, 0, angle, n, n, 0.5, 0.5, n, n, n, 255, 0)
        pcall(Image.DrawEx, "quad", 0, 0, angle, n, 1, 0.5, 0.5, 255, 255, 255, n, 0)
        pcall(Image.DrawEx, "quad", 0, 0, angle, 1, 1, n, n, 255, 255, 255, 255, 0)
    end
    pcall(Image.DrawUIEx, "quad", n, n, n, n, n, n, n)
    pcall(Image.DrawPixel, n, n, n, n, n, n)
    pcall(Text.Draw, "hi", n, n)
    pcall(Text.Draw, "hi", 0, 0, "default", n, 0, 0, 0, 255)
end

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    Camera.SetPosition(0, 0)
    Camera.SetZoom(1)
    local n = NUMBERS[frame // 3]
    if n then
        draw_with(n)
        if frame % 3 == 1 then pcall(Camera.SetPosition, n, n) end
        if frame % 3 == 2 then pcall(Camera.SetZoom, n) end
    else
        Image.Draw("quad", 0, 0)
    end
    Image.DrawPixel(0, 0, 0, 0, 0, 255)
end
