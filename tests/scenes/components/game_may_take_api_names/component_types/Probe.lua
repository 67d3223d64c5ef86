Probe = {}

function Probe:OnStart()
    local vector, input, find = Vector2, Input, Actor.Find
    for _, name in ipairs({ "Actor", "Vector2", "Debug", "Event", "Scene", "Image", "Input" }) do
        _G[name] = nil
    end
    print((vector(1, 2) + input.GetMousePosition()).y, find("probe"):GetName())
end
