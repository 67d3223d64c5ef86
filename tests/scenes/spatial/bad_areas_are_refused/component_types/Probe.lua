Probe = {}

local function refused(call, ...)
    local ok, message = pcall(call, ...)
    print(ok and "accepted" or message:match("%((.*)%)$") or message)
end

function Probe:OnUpdate()
    refused(Actor.FindInRect, 0 / 0, 0, 1, 1)
    refused(Actor.FindInRect, 0, 0, math.huge, 1)
    refused(Actor.FindInRect, 0, 0, 1)
    refused(Actor.FindInRadius, 0, 0, -1)
    refused(Actor.FindInRadius, 0, 0, 0 / 0)
end
