Probe = {}

function Probe:OnStart()
    local v = Vector2(1, 2)
    v.z = 3
    collectgarbage()
    print(v.x, v.y, v.z, Vector2(1, 2).z)
end
