Probe = {}

function Probe:OnStart()
    local v = Vector2(0.1, 2)
    print(type(v), v.x, v.y)
    print(Vector2().x, Vector2().y, Vector2(5).x, Vector2(5).y, Vector2("1", "2").y)
    local alias = v
    alias.y = 16777217
    print(v.y, v == alias, Vector2(1, 2) == Vector2(1, 2))
end
