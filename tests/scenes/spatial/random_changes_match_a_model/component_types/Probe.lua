Probe = {}

local STEPS_PER_FRAME, POPULATION, SLACK = 60, 150, 1e-6
local SCALES = { 1, 1, 1, -1, 0.5, 1.5 }
local random = math.random

-- In id order. A node has `actor`, `parent` and, with a Transform, `t` and a copy, `values`.
local nodes = {}
local removals = {}
local searches, found = 0, 0

local function to_world(node, x, y)
    while node do
        local v = node.values
        if v then
            local c, s = math.cos(math.rad(v.rotation)), math.sin(math.rad(v.rotation))
            x, y = x * v.scale_x, y * v.scale_y
            x, y = v.x + x * c - y * s, v.y + x * s + y * c
        end
        node = node.parent
    end
    return x, y
end

local function is_under(node, ancestor)
    while node and node ~= ancestor do node = node.parent end
    return node ~= nil
end

local function write(node, field, value)
    if node.t then node.t[field], node.values[field] = value, value end
end

local function move(node)
    write(node, random(2) == 1 and "x" or "y", random() * 20 - 10)
end

local function adopt_transform(node, t)
    node.t, node.values = t, { x = 0, y = 0, rotation = 0, scale_x = 1, scale_y = 1 }
    move(node)
end

local function expect_near(x, y, model_x, model_y)
    assert(math.abs(x - model_x) < SLACK and math.abs(y - model_y) < SLACK, "wrong place")
end

local function reparent(node, keep_world)
    local parent = random(4) > 1 and nodes[random(#nodes)] or nil
    local ok = pcall(node.actor.SetParent, node.actor, parent and parent.actor, keep_world)
    assert(ok == not is_under(parent, node), "wrong verdict on a cycle")
    if ok then node.parent = parent end
end

-- `margin` gives how far inside the area a point is. On the very edge, rounding decides.
local function check_search(actors, margin)
    local place = 1
    for _, node in ipairs(nodes) do
        local listed = actors[place] == node.actor
        local inside = node.t and margin(to_world(node, 0, 0)) or -1
        assert(listed == (inside > 0) or math.abs(inside) < SLACK, "wrong search result")
        place = place + (listed and 1 or 0)
    end
    assert(place == #actors + 1, "an actor is extra, or out of order")
    searches, found = searches + 1, found + #actors
end

local ACTIONS = {
    move,
    move,
    function(node) write(node, "rotation", random() * 720 - 360) end,
    function(node) write(node, "scale_x", SCALES[random(#SCALES)]) end,
    function(node) write(node, "scale_y", SCALES[random(#SCALES)]) end,
    function(node) reparent(node, false) end,
    function(node)
        if not node.t then return end
        local x, y = to_world(node, 0, 0)
        reparent(node, true)
        for field in pairs(node.values) do node.values[field] = node.t[field] end
        expect_near(x, y, to_world(node, 0, 0))
    end,
    function(node)
        if random(4) > 1 then return end
        Actor.Destroy(node.actor)
        for i = #nodes, 1, -1 do
            if is_under(nodes[i], node) then table.remove(nodes, i) end
        end
    end,
    function(node)
        if not node.t then
            adopt_transform(node, node.actor:AddComponent("Transform"))
        elseif random(3) == 1 then
            node.actor:RemoveComponent(node.t)
            node.t, removals[#removals + 1] = nil, node
        end
    end,
    function(node)
        if not node.t then return end
        local x, y = node.t:LocalToWorld(1, 2)
        expect_near(x, y, to_world(node, 1, 2))
    end,
    function()
        local x, y, w, h = random(-15, 5), random(-15, 5), random() * 20, random() * 20
        check_search(Actor.FindInRect(x, y, w, h), function(px, py)
            return math.min(px - x, x + w - px, py - y, y + h - py)
        end)
    end,
    function()
        local x, y, radius = random(-10, 10), random(-10, 10), random() * 12
        check_search(Actor.FindInRadius(x, y, radius), function(px, py)
            return radius - math.sqrt((px - x) ^ 2 + (py - y) ^ 2)
        end)
    end,
}

function Probe:OnUpdate()
    for _, node in ipairs(removals) do
        if not node.t then node.values = nil end
    end
    removals = {}
    for _ = 1, STEPS_PER_FRAME do
        while #nodes < POPULATION do
            local node = { actor = Actor.Instantiate("Node") }
            adopt_transform(node, node.actor:GetComponent("Transform"))
            nodes[#nodes + 1] = node
        end
        ACTIONS[random(#ACTIONS)](nodes[random(#nodes)])
    end
    if Application.GetFrame() == 299 then print(searches > 2000, found > 5 * searches) end
end
