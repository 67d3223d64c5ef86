Probe = {}

function Probe.OnStart()
    for _, kind in ipairs({ "image", "audio", "font", "json", "text" }) do
        local states = { Assets.GetState(kind, "nothing") }
        for _, change in ipairs({ Assets.Unload, Assets.Load, Assets.Unload, Assets.Reload }) do
            change(kind, "THING")
            states[#states + 1] = Assets.GetState(kind, "thing")
        end
        print(kind, table.concat(states, " "))
    end
end
