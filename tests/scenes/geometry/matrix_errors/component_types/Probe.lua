Probe = {}

function Probe:OnStart()
    for _, m in ipairs({ Matrix.TRS(0, 0, 30, 0, 1), Matrix.TRS(0, 0, math.huge),
        Matrix.TRS(0, 0, 0, 0 / 0), Matrix.TRS(0, 0, 0, 1e300) }) do
        print(select(2, pcall(m.Inverse, m)):match("no inverse"))
    end
    local m = Matrix.TRS()
    print(select(2, pcall(function() return m * 2 end)):match("Matrix expected, got number"))
    print(select(2, pcall(m.TransformPoint, 1, 2)):match("Matrix expected, got number"))
    print(select(2, pcall(Matrix.TRS, {})):match("number expected, got table"))
end
