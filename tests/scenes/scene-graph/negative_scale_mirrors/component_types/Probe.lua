Probe = {}

local function of(name)
    return Actor.Find(name):GetComponent("Transform")
end

local function show(...)
    local words = {}
    for i, value in ipairs({ ... }) do
        words[i] = type(value) == "number" and ("%g"):format((value * 1000 + 0.5) // 1 / 1000)
            or tostring(value)
    end
    print(table.concat(words, " "))
end

local function where(name)
    local at = Actor.Find(name):GetComponent("Transform"):GetWorldPosition()
    print(("%s %g %g"):format(name, at.x, at.y))
end

function Probe:OnUpdate()
    where("tip")
    local scale = of("gun"):GetWorldScale()
    show(of("gun"):GetWorldRotation(), scale.x, scale.y)
    Actor.Find("gun"):SetParent(nil, true)
    local gun = of("gun")
    show(gun.x, gun.y, gun.rotation, gun.scale_x, gun.scale_y)
    where("tip")
    Actor.Find("gun"):SetParent(Actor.Find("hero"), true)
    show(gun.x, gun.y, gun.rotation, gun.scale_x, gun.scale_y)
end
