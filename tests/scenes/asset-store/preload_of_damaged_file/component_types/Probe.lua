Probe = {}

Assets.RegisterType("note", { extension = "txt", load = function(text) return text .. {} end })

function Probe.OnUpdate()
    local frame = Application.GetFrame()
    if frame == 3 then print(Assets.GetState("image", "a"), Assets.GetProgress()) end
end
