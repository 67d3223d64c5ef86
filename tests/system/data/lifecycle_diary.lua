-- For test_lifecycle.py: acts at random in every callback, and prints each call and each action.
-- It keeps clear of what the rules leave open, such as adding to an actor that is destroyed.
local diary = {}
local random = math.random
local TYPES, NAMES = { "Full", "Quiet", "Late", "Bare" }, { "ant", "bee", "cat" }

local actors, components, known = {}, {}, {}
local unloading = false

local function pick(list)
    return list[random(#list)]
end

-- Mostly a recent one, since the old are mostly gone.
local function recent(list)
    return list[random(8) == 1 and random(#list) or math.max(1, #list - random(0, 15))]
end

local function spell(value)
    if type(value) == "userdata" then return tostring(value:GetID()) end
    if type(value) ~= "table" then return value == nil and "-" or tostring(value) end
    if value.key then return spell(value.actor) .. "/" .. value.key end
    local items = {}
    for i, item in ipairs(value) do items[i] = spell(item) end
    return #items > 0 and table.concat(items, ",") or "-"
end

local function note(...)
    local words = table.pack(...)
    for i = 1, words.n do words[i] = spell(words[i]) end
    print(" " .. table.concat(words, " "))
end

local function remember(list, value)
    if not known[value] then list[#list + 1] = value end
    known[value] = true
end

local function meet(actor)
    remember(actors, actor)
    for _, name in ipairs(TYPES) do
        for _, component in ipairs(actor:GetComponents(name)) do remember(components, component) end
    end
end

local function live_actors()
    local all = {}
    for _, name in ipairs(NAMES) do
        local found = Actor.FindAll(name)
        table.move(found, 1, #found, #all + 1, all)
    end
    return all
end

local function is_live(actor)
    for _, other in ipairs(Actor.FindAll(actor:GetName())) do
        if other == actor then return true end
    end
    return false
end

local function is_attached(component)
    return is_live(component.actor) and component.actor:GetComponentByKey(component.key) ~= nil
end

local function hear(component, heard)
    heard[#heard + 1] = component
end

local function spawn()
    if #live_actors() >= 12 then return end
    local template = pick(NAMES)
    local actor = Actor.Instantiate(template)
    note("spawn", template, "=", actor)
    meet(actor)
end

local function add(actor)
    if not is_live(actor) then return end
    local name = pick(TYPES)
    note("add", actor, name, "=", actor:AddComponent(name))
    meet(actor)
end

local function destroy(actor)
    note("destroy", actor)
    Actor.Destroy(actor)
end

local function remove(_, component)
    local removed_already = not component.actor:GetComponentByKey(component.key)
    if not is_live(component.actor) and not removed_already then return end
    note("remove", component)
    component.actor:RemoveComponent(component)
end

local function enable(_, component)
    if not is_attached(component) then return end
    component.enabled = not component.enabled
    note("enable", component, component.enabled)
end

local function load_scene()
    if random(10) > 1 then return end
    local scene = pick({ "hive", "field", "void" })
    note("load", scene)
    Scene.Load(scene)
end

local function keep(actor)
    if random(3) > 1 or not is_live(actor) then return end
    note("keep", actor)
    Scene.DontDestroy(actor)
end

local function subscribe(_, component)
    if not is_attached(component) then return end
    local subscribes = random(4) > 1
    note("subscribe", component, subscribes)
    Event[subscribes and "Subscribe" or "Unsubscribe"]("ping", component, hear)
end

local CHANGES = { spawn, spawn, add, add, destroy, remove, enable, load_scene, keep, subscribe }

local QUESTIONS = {
    function()
        local name = pick(NAMES)
        note("find", name, "=", Actor.Find(name), Actor.FindAll(name))
    end,
    function(actor)
        local name = pick(TYPES)
        note("get", actor, name, "=", actor:GetComponent(name), actor:GetComponents(name))
    end,
    function(_, component)
        local actor = component.actor
        local by_key = actor:GetComponentByKey(component.key)
        note("look", component, "=", actor:GetName(), by_key, component.enabled)
    end,
    function() note("current", "=", Scene.GetCurrent()) end,
    function(_, _, callback)
        if callback == "OnDestroy" then return end -- Just when each one is unlinked is left open.
        local heard = {}
        Event.Publish("ping", heard)
        note("publish", "=", heard)
    end,
}

local function act(callback, own)
    local component = own and random(3) == 1 and own or recent(components)
    local live = live_actors()
    local actor = pick({ component.actor, recent(actors), #live > 0 and pick(live) or actors[1] })
    pick(CHANGES)(actor, component)
    pick(QUESTIONS)(actor, component, callback)
end

function diary.define(...)
    local class = {}
    for _, callback in ipairs({ ... }) do
        class[callback] = function(self)
            print(callback .. " " .. spell(self))
            meet(self.actor)
            if not unloading and random(4) == 1 then act(callback, self) end
        end
    end
    return class
end

Application.AddTask("input", function()
    print("frame " .. Application.GetFrame())
    unloading = true
end)
Application.AddTask("scene_change", function()
    unloading = false
    for _, actor in ipairs(live_actors()) do meet(actor) end
end)
Application.AddTask("physics", function()
    print("physics")
    for _ = 1, random(0, 2) do act("physics") end
end)

return diary
