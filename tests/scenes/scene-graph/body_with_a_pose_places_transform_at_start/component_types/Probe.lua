Probe = {}

local function where(name)
    local at = Actor.Find(name):GetComponent("Transform"):GetWorldPosition()
    print(("%s %g %g"):format(name, at.x, at.y))
end

function Probe:OnUpdate()
    where("cart")
    where("wheel")
end
