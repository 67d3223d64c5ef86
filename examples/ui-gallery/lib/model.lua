-- What the gallery's panes show and edit: a tree of things, the selection and a log.

---@class Thing
---@field name string
---@field parent? Thing
---@field children? Thing[] Only a group has them.
---@field shape integer An index into `model.SHAPES`.
---@field x number
---@field y number
---@field points integer
---@field opacity number
---@field visible boolean

---@class Model
---@field root Thing
---@field selected? Thing
---@field doomed? Thing The one that the player is being asked about deleting.
---@field log string[]
local model = { SHAPES = { "star", "gem", "orb" }, log = {} }

---@param name string
---@param parent? Thing
---@param shape? integer Without one it is a group.
---@param x? number
---@param y? number
---@return Thing
function model.add(name, parent, shape, x, y)
    local thing = {
        name = name, parent = parent, children = not shape and {} or nil, shape = shape or 1,
        x = x or 0, y = y or 0, points = 10, opacity = 100, visible = true,
    }
    if parent then table.insert(parent.children, thing) end
    return thing
end

---@param thing Thing
---@return integer
local function place_of(thing)
    local place = 1
    while thing.parent.children[place] ~= thing do place = place + 1 end
    return place
end

---@param thing Thing
function model.remove(thing)
    table.remove(thing.parent.children, place_of(thing))
    model.selected = nil
end

---@param thing Thing
---@param target Thing
---@param where "before"|"inside"|"after"
function model.move(thing, target, where)
    local above = target
    while above and above ~= thing do above = above.parent end
    if above then return end -- A group cannot go inside itself.
    model.remove(thing)
    thing.parent = where == "inside" and target or target.parent
    local siblings = assert(thing.parent.children)
    local place = where == "inside" and #siblings + 1 or place_of(target)
    table.insert(siblings, where == "after" and place + 1 or place, thing)
    model.selected = thing
    model.say("Moved %s %s %s", thing.name, where, target.name)
end

---@param format string
---@param ... any
function model.say(format, ...)
    table.insert(model.log, format:format(...))
end

model.root = model.add("Level")
local sky, treasure = model.add("Sky", model.root), model.add("Treasure", model.root)
model.add("North star", sky, 1, -130, -80)
model.add("Evening star", sky, 1, 120, -95)
model.selected = model.add("Sapphire", treasure, 2, -20, 10)
model.add("Pearl", treasure, 3, 100, 50)
model.add("A thing with a very long name indeed", model.root, 3, -120, 70).opacity = 45
model.say("Drag things in the view, or rows in the tree.")
model.say("Right-click a row for its menu. Tab and the arrows move the focus.")

return model
