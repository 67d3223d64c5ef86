Probe = {}

function Probe:OnStart()
    local move, grow = Matrix.TRS(1, 2, 0, 1, 1), Matrix.TRS(0, 0, 0, 2, 4)
    print((move * grow):TransformPoint(1, 1))
    print((grow * move):TransformPoint(1, 1))
    print((grow * move):Inverse():TransformPoint(4, 12))
    local sheared = Matrix.TRS(3, -7, 20, 2, -0.5) * Matrix.TRS(1, 1, 45, 1, 3)
    local x, y = sheared:Inverse():TransformPoint(sheared:TransformPoint(5, 6))
    print(string.format("%.9f %.9f", x, y))
end
