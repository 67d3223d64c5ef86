Probe = {}

function Probe:OnStart()
    local v, tiny = Vector2(0, -4), Vector2(2 ^ -24, 0)
    print(v:Normalize(), v.x, v.y)
    print(tiny:Normalize(), tiny.x == 2 ^ -24, Vector2():Normalize())
end
