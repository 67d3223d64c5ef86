Probe = {}

function Probe.OnStart()
    for _ = 1, 2 do
        Image.Draw("thing.png", 0, 0)
        Audio.Play(0, "thing", false)
        Text.Draw("a", 0, 0, "thing")
        for _, kind in ipairs({ "image", "audio", "font" }) do
            local before = Assets.GetState(kind, "thing")
            Assets.Unload(kind, "thing")
            print(before, Assets.GetState(kind, "thing"))
        end
    end
    Assets.Unload("font", "default")
    print(Assets.GetState("font", "default"), Assets.Reload("font", ""))
end
