-- A custom area: the things on a grid, to pick and drag with the mouse.
local model = require("lib.model")

local GRID, REACH = 32, 28

---@param group Thing
---@param visit fun(thing: Thing)
local function each_visible(group, visit)
    for _, thing in ipairs(group.children) do
        if thing.visible and thing.children then
            each_visible(thing, visit)
        elseif thing.visible then
            visit(thing)
        end
    end
end

---@param area table
---@param color troupe.Color
local function draw_grid(area, color)
    local options = { color = { color.r, color.g, color.b, 90 } }
    for x = area.w // 2 % GRID, area.w, GRID do Draw.Rect(x, 0, 1, area.h, options) end
    for y = area.h // 2 % GRID, area.h, GRID do Draw.Rect(0, y, area.w, 1, options) end
end

---@param area table
local function follow_mouse(area)
    local x, y = area.mouse_x - area.w // 2, area.mouse_y - area.h // 2
    if area.pressed then
        model.selected = nil
        each_visible(model.root, function(thing)
            if math.abs(thing.x - x) < REACH and math.abs(thing.y - y) < REACH then
                model.selected = thing
            end
        end)
    elseif area.held and model.selected then
        model.selected.x = model.selected.x + area.delta_x
        model.selected.y = model.selected.y + area.delta_y
    end
end

local function toolbar()
    for shape, name in ipairs(model.SHAPES) do
        if UI.ImageButton(name, { flat = true, padding = 6, tooltip = "Add one " .. name }) then
            model.selected = model.add("New " .. name, model.root, shape)
        end
    end
end

local show_grid = true

---@param area table
return function(area)
    local theme = UI.GetTheme()
    follow_mouse(area)
    if show_grid then draw_grid(area, theme.border) end
    each_visible(model.root, function(thing)
        local x, y = area.w // 2 + thing.x, area.h // 2 + thing.y
        local image = model.SHAPES[thing.shape] .. "_large"
        Image.DrawUIEx(image, x - 24, y - 24, 255, 255, 255, thing.opacity * 2.55, 0)
        if thing == model.selected then
            local ring = { color = theme.accent, outline = 2, radius = 6 }
            Draw.Rect(x - REACH, y - REACH, 2 * REACH, 2 * REACH, ring)
        end
        Text.DrawEx(thing.name, x, y + REACH + 2, {
            size = 12, color = theme.muted, width = 110, max_lines = 2, align = "center",
            pivot = { 0.5, 0 }, outline = 2, outline_color = theme.field,
        })
    end)
    UI.Panel({ anchor = "top_left", margin = 8, padding = 3 }, function()
        UI.Row({ gap = 2, padding = { 0, 0, 8, 0 } }, function()
            toolbar()
            UI.Separator({ width = 11 })
            show_grid = UI.Toggle("Grid", show_grid)
        end)
    end)
end
