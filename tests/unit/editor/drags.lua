local helpers = ...
local Camera = require("view.camera")
local Drag = require("view.drag")
local picking = require("view.picking")

local camera = Camera.new()
camera.w, camera.h = 800, 600

local function write_type(name, defaults, x, y, space)
    helpers.write(
        ("component_types/%s.lua"):format(name),
        ([[
        %s = { %s }
        function %s:OnUpdate() Draw.Rect(%s, %s, %s, { pivot = 0.5, space = "%s" }) end
    ]]):format(name, defaults, name, x, y, space == "ui" and "20, 20" or "0.2, 0.2", space)
    )
end
write_type("Units", "x = 0, y = 0, rotation = 0, scale = 1", "self.x", "self.y", "scene")
write_type("Pixels", "x = 0, y = 0", "self.x", "self.y", "ui")
write_type("Tiles", "pos_x = 0, pos_y = 0", "self.pos_x * 0.25", "-self.pos_y * 0.25", "scene")
write_type("Pair", "", "self.position[1]", "self.position[2]", "scene")

local function scene_of(components)
    return ('{ "actors": [{ "name": "it", "components": { %s } }] }'):format(components)
end

-- Drags from the pivot, moved by `from`, to the pivot moved by `to`.
local function check(before, tool, axis, from, to, grid, after)
    local stage = helpers.stage(before)
    helpers.equal(stage:problem(), nil)
    local node = helpers.named(stage, "it")
    stage:select({ node })
    local x, y = picking.pivot(stage, camera, node)
    helpers.equal(picking.at(stage, camera, picking.markers(stage), x, y)[1].id <= node.id, true)
    local drag = assert(Drag.begin(stage, camera, tool, axis, x + from[1], y + from[2]))
    drag:update(x + 3, y + 2, grid)
    drag:update(x + to[1], y + to[2], grid)
    drag:finish()
    helpers.contains(stage.document.text, after)
    stage:undo()
    helpers.equal(stage.document.text, before)
    stage:drop_preview()
end

local function check_move(components, after, grid, axis)
    check(scene_of(components), "move", axis, { 0, 0 }, { 1, 0.5 }, grid, after)
end

check_move('"a": { "type": "Units", "x": 1.0 }', '"x": 2.0, "y": 0.5 }')
check_move('"a": { "type": "Units", "x": 1.10, "y": 1.10 }', '"x": 2.1, "y": 1.10 }', nil, "x")
check_move('"a": { "type": "Units", "x": 0.3, "y": 0.3 }', '"x": 1, "y": 1 }', 1)
check_move('"a": { "type": "Pixels", "x": 10, "y": 20 }', '"x": 110, "y": 70 }')
check_move('"a": { "type": "Tiles", "pos_x": 1, "pos_y": 1 }', '"pos_x": 5, "pos_y": -1 }')
check_move('"a": { "type": "Pair", "position": [1 /* x */, 2] }', "[2 /* x */, 2.5]")
check_move('"a": { "type": "Transform" }', '"Transform", "x": 1, "y": 0.5 }')
check_move('"a": { "type": "Transform" }, "b": { "type": "Rigidbody" }', '"x": 1, "y": 0.5 }, "b"')
check_move(
    '"a": { "type": "Transform" }, "b": { "type": "Rigidbody", "x": 2 }',
    '"Transform" }, "b": { "type": "Rigidbody", "x": 3, "y": 0.5 }'
)
check_move(
    '"a": { "type": "Pixels", "x": 10 }, "b": { "type": "Units", "x": 1 }',
    '"x": 110, "y": 50 }, "b": { "type": "Units", "x": 2, "y": 0.5 }'
)

local CHILD = [[{ "actors": [{
    "components": { "t": { "type": "Transform",
        "x": 5, "rotation": 90, "scale_x": 2, "scale_y": 2 } },
    "children": [{ "name": "it", "components": { "t": { "type": "Transform", "x": 1 } } }]
}] }]]
check(CHILD, "move", nil, { 0, 0 }, { 1, 0.5 }, nil, '"x": 1.25, "y": -0.5 }')
check(CHILD, "rotate", nil, { 1, 0 }, { 1, 1.1 }, 1, '"x": 1, "rotation": 45 }')
check(CHILD, "scale", "x", { 0, 1 }, { 5, 3 }, nil, '"x": 1, "scale_x": 3 }')

local UNITS = scene_of('"a": { "type": "Units", "rotation": 10 }')
check(UNITS, "rotate", nil, { 1, 0 }, { 0, 1 }, nil, '"rotation": 100 }')
check(UNITS, "scale", nil, { 1, 1 }, { 1.5, 1.5 }, nil, '"scale": 1.5 }')
check(
    scene_of('"a": { "type": "Rigidbody", "collider_type": "circle" }'),
    "scale",
    nil,
    { 1, 0 },
    { 4, 0 },
    nil,
    '"radius": 2, "trigger_radius": 2 }'
)

-- A template that leaves its Transform to a map gets one when placed, in the same step.
helpers.write(
    "actor_templates/Lamp.template",
    '{ "components": { "glow": { "type": "Light", "y": -1 } } }'
)
helpers.write("actor_templates/Rules.template", '{ "components": { "1": { "type": "Pair" } } }')
local stage = helpers.stage('{ "actors": [] }')
stage:place("template", "Lamp")
local drag = assert(Drag.begin(stage, camera, "move"))
drag:shift(2, 3)
drag:finish()
helpers.contains(stage.document.text, '{ "transform": { "type": "Transform", "x": 2, "y": 3 } }')
helpers.equal(#stage.document.undos, 2)
stage:place("template", "Rules")
helpers.contains(stage.document.text, '{ "template": "Rules" }')

-- A map is picked within its own bounds, wherever that is in the view.
helpers.write(
    "maps/yard.tmx",
    [[<map orientation="orthogonal" width="2" height="1" tilewidth="100" tileheight="100">
        <layer name="ground" width="2" height="1"><data encoding="csv">0,0</data></layer>
    </map>]]
)
stage = helpers.stage(scene_of('"a": { "type": "Tilemap", "map": "yard" }'))
helpers.equal(stage:problem(), nil)
helpers.equal(picking.at(stage, camera, {}, 1.9, 0.9)[1], stage:node(1))
helpers.equal(picking.at(stage, camera, {}, 2.1, 0.9)[1], nil)
helpers.equal(picking.at(stage, camera, {}, 1.9, -0.1)[1], nil)

-- A game's own Transform takes the place of the built-in one.
helpers.write("component_types/Transform.lua", "Transform = { x = 0, y = 0 }")
check_move('"a": { "type": "Transform", "y": 1 }', '"y": 1.5, "x": 1 }')
