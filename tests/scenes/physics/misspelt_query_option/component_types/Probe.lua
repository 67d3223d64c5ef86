Probe = {}

function Probe.OnStart()
    for _, options in ipairs({ { trigger = false }, { layer = "ground" }, { 1, hp = 3 } }) do
        local ok, result = pcall(Physics.OverlapPoint, Vector2(0, 0), options)
        print(ok and #result or result:match("%((.*)%)"))
    end
end
