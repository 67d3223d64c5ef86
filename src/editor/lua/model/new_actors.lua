---The JSON of actors and components that the editor adds.
local catalog = require("model.catalog")
local edits = require("model.edits")
local json = require("model.json")

local new_actors = {}

---What a classic game may call its own component for showing an image, and that one's property.
local SPRITE_TYPES = { "SpriteRenderer", "Sprite" }
local IMAGE_PROPERTIES = { "image", "sprite", "image_name", "sprite_name", "texture" }

---A key that is free. Among numbered ones it is the next number, so that it runs last.
---@param components ComponentView[]
---@param type_name string
---@return string
function new_actors.key_for(components, type_name)
    local taken, numbered, highest = {}, #components > 0, 0
    for _, component in ipairs(components) do
        taken[component.key] = true
        local number = component.key:find("^%d%d?%d?$") and tonumber(component.key)
        numbered, highest = numbered and number, math.max(highest, number or 0)
    end
    if numbered and highest < 9 then return tostring(highest + 1) end
    local stem = type_name:match("[^/]*$"):gsub("(%l)(%u)", "%1_%2"):lower()
    local key, count = stem, 1
    while taken[key] do
        count = count + 1
        key = stem .. "_" .. count
    end
    return key
end

---@param text string Of the document, for its indentation.
---@param name string
---@param components string[] Members.
---@return string
local function actor_with(text, name, components)
    local members = { '"name": ' .. json.encode(name) }
    if #components > 0 then members[2] = '"components": ' .. edits.block(text, components) end
    return edits.block(text, members)
end

---@param key string
---@param type_name string
---@param extra string? More members.
---@return string
local function component(key, type_name, extra)
    return ('"%s": { "type": %s%s }'):format(
        key,
        json.encode(type_name),
        extra and ", " .. extra or ""
    )
end

---@param text string
---@param name string
---@return string
function new_actors.blank(text, name)
    return actor_with(text, name, { component("transform", "Transform") })
end

---@param name string
---@return string
function new_actors.from_template(name)
    return ('{ "template": %s }'):format(json.encode(name))
end

---@return TypeInfo info
---@return string property
local function sprite_type()
    for _, type_name in ipairs(SPRITE_TYPES) do
        local info = catalog.find(type_name)
        for _, property in ipairs(IMAGE_PROPERTIES) do
            if type(info.defaults[property]) == "string" then return info, property end
        end
    end
    return catalog.find(SPRITE_TYPES[1]), "image"
end

---@param text string
---@param image string
---@return string
function new_actors.from_image(text, image)
    local info, property = sprite_type()
    local components =
        { component("sprite", info.name, ('"%s": %s'):format(property, json.encode(image))) }
    if info.native or not catalog.find("Transform").native or not info.defaults.x then
        table.insert(components, 1, component("place", "Transform"))
    end
    return actor_with(text, image:match("[^/]*$"), components)
end

return new_actors
