Probe = {}

local function of(name)
    return Actor.Find(name):GetComponent("Transform")
end

local function where(name)
    local at = Actor.Find(name):GetComponent("Transform"):GetWorldPosition()
    print(("%s %g %g"):format(name, at.x, at.y))
end

local function refused(call, ...)
    local ok, message = pcall(call, ...)
    print(ok and "accepted" or message:match("%((.*)%)$") or message)
end

function Probe:OnUpdate()
    where("child")
    refused(of("child").WorldToLocal, of("child"), 0, 0)
    of("child"):SetWorldPosition(9, 9)
    Actor.Find("other"):SetParent(Actor.Find("flat"), true)
    of("flat").scale_x, of("flat").scale_y = 1, 1
    where("child")
    where("other")
end
