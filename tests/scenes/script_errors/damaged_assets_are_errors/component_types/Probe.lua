Probe = {}

local function refused(name, ...)
    local ok, message = pcall(...)
    return not ok and message:find(name, 1, true) ~= nil
end

function Probe:OnUpdate()
    for _, name in ipairs({ "empty", "cut" }) do
        print(refused(name, Image.Draw, name, 0, 0), refused(name, Audio.Play, 0, name, false),
            refused(name, Text.Draw, "hi", 0, 0, name, 16, 0, 0, 0, 255))
    end
end
