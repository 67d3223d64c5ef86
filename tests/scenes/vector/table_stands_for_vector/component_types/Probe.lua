Probe = {}

function Probe:OnStart()
    local v = Vector2(1, 1)
    print(Vector2.Distance({ x = 4, y = 5 }, v), (v + { x = 1, y = 2 }).y)
    print((pcall(Vector2.Dot, v, nil)), (pcall(Vector2.Dot, v, "text")))
    print((pcall(function() return v + nil end)), (pcall(function() v.x = {} end)))
end
