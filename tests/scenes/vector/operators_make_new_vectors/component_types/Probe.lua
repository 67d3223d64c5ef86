Probe = {}

function Probe:OnStart()
    local a, b = Vector2(1, 2), Vector2(10, 30)
    for _, v in ipairs({ a + b, a - b, a * 3, 3 * a, b / 4, -a, a, b }) do print(v.x, v.y) end
    print(a * 1 == a)
end
