Probe = {}

local watched = setmetatable({}, { __mode = "v" })

function Probe:OnStart()
    watched.actor = Actor.Instantiate("Coin")
    watched.component = watched.actor:GetComponent("Value")
end

function Probe:OnLateUpdate()
    local frame = Application.GetFrame()
    collectgarbage()
    collectgarbage()
    print(watched.actor ~= nil, watched.component ~= nil)
    if frame == 1 then Actor.Destroy(watched.actor) end
end
