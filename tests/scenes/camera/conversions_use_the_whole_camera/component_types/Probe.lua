Probe = {}

local function show(...)
    local words = {}
    for i, value in ipairs({ ... }) do
        words[i] = type(value) == "number" and ("%g"):format((value * 1000 + 0.5) // 1 / 1000)
            or tostring(value)
    end
    print(table.concat(words, " "))
end

function Probe:OnUpdate()
    show(Camera.GetRotation(), Camera.WorldToScreen(1, -1))
    Camera.SetPosition(3, 4)
    Camera.SetZoom(2)
    Camera.SetRotation(90)
    show(Camera.GetRotation(), Camera.WorldToScreen(3.5, 4))
    show(Camera.ScreenToWorld(0, 0))
    local pixel = Camera.WorldToScreen(Vector2(3, 5))
    local point = Camera.ScreenToWorld(pixel)
    local mapped = Camera.GetMatrix():TransformPoint(Vector2(3, 5))
    show(pixel.x, pixel.y, point.x, point.y, mapped.x, mapped.y)
    Camera.SetRotation(30)
    show(Camera.WorldToScreen(4, 4))
end
