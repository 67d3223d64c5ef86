-- What the other files here get as their argument.
local EditStage = require("stages.edit")
local workspace = require("model.workspace")

local helpers = {}

function helpers.equal(actual, expected)
    if actual == expected and math.type(actual) == math.type(expected) then return end
    error(("expected\n%s\nbut got\n%s"):format(expected, actual), 2)
end

function helpers.contains(text, part)
    if text and text:find(part, 1, true) then return end
    error(("expected %s in\n%s"):format(part, text), 2)
end

function helpers.write(path, text)
    assert(workspace.create(path, text))
end

local scene_count = 0

function helpers.stage(text)
    scene_count = scene_count + 1
    helpers.write(("scenes/s%d.scene"):format(scene_count), text)
    local stage = EditStage.new(assert(workspace.open("scene", "s" .. scene_count)))
    stage:update()
    return stage
end

function helpers.named(stage, name)
    for _, node in ipairs(stage:nodes()) do
        if node.name == name then return node end
    end
    error("no actor named " .. name, 2)
end

return helpers
