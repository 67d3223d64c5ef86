Probe = {}

local KINDS = { "audio", "image", "font", "json", "text" }

function Probe.OnUpdate()
    local loaded = {}
    for _, kind in ipairs(KINDS) do
        if Assets.GetState(kind, "thing") == "loaded" then loaded[#loaded + 1] = kind end
    end
    print(table.concat(loaded, " "), Assets.GetProgress())
end
