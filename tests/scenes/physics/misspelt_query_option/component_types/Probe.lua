Probe = {}

function Probe.OnStart()
    local tables = { { trigger = false }, { layer = "ground" }, { 1, hp = 3 }, { mask = 1 } }
    for _, options in ipairs(tables) do
        local ok, result = pcall(Physics.OverlapPoint, Vector2(0, 0), options)
        print(ok and #result or result:match("%((.*)%)"))
    end
end
