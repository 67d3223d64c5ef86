Probe = {}

local function body(name) return Actor.Find(name):GetComponent("Rigidbody") end

local function pose(name)
    local at = body(name):GetPosition()
    return ("%s %g %g %.0f"):format(name, at.x, at.y, body(name):GetRotation())
end

function Probe:OnStart()
    Tween.From(body("gate"), 4 / 60, { x = 5 })
    Timer.After(1 / 60, function()
        body("lift"):SetPosition(Vector2(10, 10))
        Tween.By(body("lift"), 2 / 60, { y = -2, rotation = 90 })
        Tween.To(Actor.Find("door"):GetComponent("Transform"), 2 / 60, { x = 3 })
        print(select(2, pcall(Tween.To, body("lift"), 1, { width = 2 })))
    end)
    Timer.After(2 / 60, function() print(pose("gate"), pose("lift"), pose("door")) end)
    Timer.After(6 / 60, function() print(pose("gate"), pose("lift"), pose("door")) end)
end
