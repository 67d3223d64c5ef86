Probe = {}

function Probe.OnUpdate()
    local frame = Application.GetFrame()
    if frame == 0 then
        print(Image.GetSize("c"))
        Assets.Unload("image", "b")
    end
    print(Assets.GetState("image", "b"), Assets.GetState("image", "c"), Assets.GetProgress())
end
