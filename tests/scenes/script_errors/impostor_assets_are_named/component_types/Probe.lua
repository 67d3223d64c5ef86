Probe = {}

function Probe:OnStart()
    for _, name in ipairs({ "pointer", "download" }) do
        Debug.LogError(select(2, pcall(Image.Draw, name, 0, 0)))
        Debug.LogError(select(2, pcall(Text.Draw, "hi", 0, 0, name, 16, 0, 0, 0, 255)))
    end
end
