local RIGHT, LEFT, DOWN, UP = Vector2(1, 0), Vector2(-1, 0), Vector2(0, 1), Vector2(0, -1)

local function cast(label, x, y, direction, distance, options)
    local hit = Physics.CastBox(Vector2(x, y), Vector2(1, 2), direction, distance or 50, options)
    if not hit then return print(label .. ": nothing") end
    print(("%s: %s after %.2f, at %.2f %.2f, normal %.1f %.1f"):format(label,
        hit.actor:GetName() .. (hit.is_trigger and " trigger" or ""), hit.distance,
        hit.point.x, hit.point.y, hit.normal.x, hit.normal.y))
end

Probe = {}

function Probe.OnUpdate()
    if Application.GetFrame() < 1 then return end
    cast("side", 0, 1.4, RIGHT)
    cast("short", 0, 0, RIGHT, 3.9)
    cast("triggers", 0, 0, RIGHT, 50, { colliders = false })
    cast("slanting", 2, -4.5, Vector2(3, 3))
    cast("grazing", 0, 1.5, RIGHT)
    cast("pressing", 4, 0, RIGHT)
    cast("leaving", 4, 0, LEFT)
    cast("inside", 4.5, 0, RIGHT)
    cast("round side", 0, 10.5, RIGHT)
    cast("round corner", 0, 8.4, RIGHT)
    cast("round inside", 4, 10, RIGHT)
    cast("slope", 0, 19, RIGHT)
    cast("slope behind", 12, 21, LEFT)
    cast("one-way top", 0, 25, DOWN)
    cast("one-way under", 0, 35, UP, 10)
    cast("one-way side", -5, 30, RIGHT)
    cast("one-way left out", 0, 25, DOWN, 10, { one_way = false })
    cast("map floor", 10, 100, DOWN)
    cast("along the floor", 10, 105, RIGHT)
    cast("map ledge", 3, 98, DOWN)
    cast("within the ledge", 3, 101.25, DOWN)
    cast("under the ledge", 3, 105, UP, 10)
    local solid = { one_way = false }
    print(Physics.Raycast(Vector2(0, 25), DOWN, 10, solid),
        #Physics.OverlapPoint(Vector2(0, 30), solid), #Physics.OverlapPoint(Vector2(0, 30)))
end
