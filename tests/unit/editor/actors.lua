local helpers = ...
local outline = require("model.outline")
local equal, named = helpers.equal, helpers.named

helpers.write("component_types/Life.lua", "Life = { points = 1, armor = 0.0 }")
helpers.write(
    "actor_templates/Guard.template",
    [[{
    "name": "guard",
    "components": { "life": { "type": "Life", "points": 3 } },
    "children": [{ "name": "hat" }]
}]]
)
helpers.write(
    "actor_templates/Boss.template",
    '{ "extends": "Guard", "children": [{ "name": "cape" }] }'
)
helpers.write("actor_templates/Loop.template", '{ "children": [{ "template": "Loop" }] }')

-- Overrides come and go with the objects that hold them.
local PLAIN = '{ "actors": [{ "template": "Boss" }, { "name": "last" }] }'
local stage = helpers.stage(PLAIN)
local function set(name, value)
    local node = stage:node(1)
    stage:change(
        "Set",
        { { node = node, component = stage:components(node)[1], name = name, value = value } }
    )
    return stage:components(stage:node(1))[1]
end
local life = set("points", 9)
helpers.contains(
    stage.document.text,
    '{ "template": "Boss", "components": { "life": { "points": 9 } } }'
)
assert(life.own.points == 9 and life.inherited.points == 3 and life.from_template)
equal(outline.value(life, "armor"), 0.0)
set("points", nil)
equal(stage.document.text, PLAIN)

-- The nodes are the engine's actors, in its order.
stage:update()
local actors = stage:session():actors()
equal(#actors, 4)
for i, name in ipairs({ "guard", "hat", "cape", "last" }) do
    assert(stage:node(i).name == name and actors[i].name == name)
    equal(stage:actor_id(stage:node(i)), actors[i].id)
end
equal(stage:node_of_actor(actors[3].id), stage:node(1))

stage:add_component(named(stage, "last"), "Life")
stage:add_component(named(stage, "last"), "Life")
local added = stage:components(named(stage, "last"))
assert(added[1].key == "life" and added[2].key == "life_2")
stage:remove_component(named(stage, "last"), added[2])
stage:remove_component(named(stage, "last"), added[1])
equal(stage.document.text, PLAIN)

helpers.contains(
    helpers.stage('{ "actors": [{ "template": "Loop" }] }'):problem(),
    "contains itself"
)

-- Under another parent an actor stays where it is, and keeps its comments and its spellings.
stage = helpers.stage([[{
  "actors": [
    {
      "name": "a", // first
      "components": { "t": { "type": "Transform", "odd": 1.50,
        "x": 1, "y": 4 } }
    },
    {
      "name": "b",
      "components": { "t": { "type": "Transform",
        "x": 1, "rotation": 90, "scale_x": 2, "scale_y": 2 } }
    }
  ]
}]])
stage:move({ named(stage, "a") }, named(stage, "b"), "inside")
equal(
    stage.document.text,
    [[{
  "actors": [
    {
      "name": "b",
      "components": { "t": { "type": "Transform",
        "x": 1, "rotation": 90, "scale_x": 2, "scale_y": 2 } },
      "children": [
        {
          "name": "a", // first
          "components": { "t": { "type": "Transform", "odd": 1.50,
            "x": 2, "y": 0, "rotation": -90, "scale_x": 0.5, "scale_y": 0.5 } }
        }
      ]
    }
  ]
}]]
)
equal(stage:active().name, "a")
local before = stage.document.text
stage:move({ named(stage, "b") }, named(stage, "a"), "inside")
equal(stage.document.text, before)

-- Random changes of the tree, against a model of it. Each can be undone to the byte.
local function spell(entries)
    local parts = {}
    for i, entry in ipairs(entries) do
        parts[i] = entry.name .. spell(entry.children)
    end
    return "(" .. table.concat(parts, " ") .. ")"
end

local function model_of(nodes, parent, by_node)
    local list = {}
    for _, node in ipairs(nodes) do
        if node.parent == parent then
            list[#list + 1] = {
                name = node.name,
                list = list,
                children = model_of(node.children, node, by_node),
            }
            by_node[node] = list[#list]
        end
    end
    return list
end

local function index_of(entry)
    for i, each in ipairs(entry.list) do
        if each == entry then return i end
    end
end

local function change_both(operation, chosen, target, where)
    local by_node = {}
    local model, tops = model_of(stage:nodes(), nil, by_node), outline.topmost(chosen)
    for i, node in ipairs(tops) do
        local entry = by_node[node]
        if operation == "duplicate" then
            table.insert(
                entry.list,
                index_of(entry),
                { name = entry.name, children = entry.children }
            )
        else
            table.remove(entry.list, index_of(entry))
        end
        if operation == "move" and where == "inside" then
            table.insert(by_node[target].children, entry)
        elseif operation == "move" then
            local place = index_of(by_node[target]) + (where == "after" and i or 0)
            table.insert(by_node[target].list, place, entry)
        end
    end
    stage[operation](stage, chosen, target, where)
    equal(spell(model_of(stage:nodes(), nil, {})), spell(model))
    equal(#stage:selection(), operation == "remove" and 0 or #tops)
    for i, node in ipairs(stage:selected()) do
        equal(node.name, tops[i].name)
    end
end

math.randomseed(2)
for _ = 1, 30 do
    local START = '{"actors": [\n {"name": "a"}, {"name": "b"}, // c\n {"name": "c", "children": '
        .. '[{"name": "d"}, {"name": "e"},]},\n {"name": "f"}\n]}'
    stage = helpers.stage(START)
    for _ = 1, 8 do
        local nodes = stage:nodes()
        if #nodes == 0 then break end
        local first, second = nodes[math.random(#nodes)], nodes[math.random(#nodes)]
        local chosen, target =
            { first, second ~= first and second or nil }, nodes[math.random(#nodes)]
        local operation = ({ "move", "move", "move", "duplicate", "remove" })[math.random(5)]
        if not outline.contains(first, target) and not outline.contains(second, target) then
            change_both(
                operation,
                chosen,
                target,
                ({ "before", "inside", "after" })[math.random(3)]
            )
        end
    end
    while stage:undo_label() do
        stage:undo()
    end
    equal(stage.document.text, START)
    stage:drop_preview()
end

-- The inspector can show every built-in type, in a document and in the running game.
local LiveStage = require("stages.live")
local Play = require("run.play")
local inspector = require("panels.inspector")
for _, info in ipairs(require("model.catalog").all()) do
    stage = helpers.stage('{ "actors": [{}] }')
    stage:add_component(stage:node(1), info.name)
    local play =
        assert(Play.new(stage.document.name, { [stage.document.path] = stage.document.text }))
    for _, shown in ipairs({ stage, LiveStage.new(play) }) do
        shown:select(shown:nodes())
        equal(shown:components(shown:active())[1].info.name, info.name)
        inspector.show(shown)
    end
    play:close()
    stage:drop_preview()
end
