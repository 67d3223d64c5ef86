Probe = {}

function Probe:OnStart()
    local m = Matrix.TRS(2, -1, 0, 3, 3)
    print(m:TransformPoint(0, 0))
    print(m:TransformPoint(1, 2))
    print(m:TransformPoint(-2, -3))
    print(Matrix.TRS(10, 20, 90, 2, 3):TransformPoint(1, 1))
    print(Matrix.TRS(10, 20, -270, 2, 3))
    print(string.format("%.4f %.4f", Matrix.TRS(0, 0, 30, 2, 4):TransformPoint(1, 1)))
    print(Matrix.TRS(), Matrix.TRS(1, 2, 0, 5))
    local point = m:TransformPoint(Vector2(1, 2))
    print(point.x, point.y)
end
