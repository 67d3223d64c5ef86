---The running game as its player would see it. It has the devices only while this has the focus.
local Camera = require("view.camera")
local app = require("app")
local dialogs = require("dialogs")
local overlays = require("view.overlays")
local picking = require("view.picking")
local style = require("style")

local game_view = {}

local PICTURE = "#game view"

local drawn = nil ---@type string?
local drawn_of = nil ---@type Play?

---@param status SessionStatus
---@param area table
---@return Box
local function fit(status, area)
    local scale = math.min(area.w / status.width, area.h / status.height)
    local w, h = math.max(status.width * scale // 1, 1), math.max(status.height * scale // 1, 1)
    return { x = (area.w - w) // 2, y = (area.h - h) // 2, w = w, h = h }
end

---@param play Play
---@return string? image
local function take_picture(play)
    if play.target then
        return play.filmstrip:at(play.target) or drawn_of == play and PICTURE or nil
    end
    local version = ("%p %d"):format(play, play.revision)
    if version ~= drawn and play.status.running and play.session:draw_game(PICTURE) then
        drawn, drawn_of = version, play
    end
    return drawn_of == play and PICTURE or nil
end

---While the game is paused, a click selects what is under it.
---@param stage LiveStage
---@param box Box
---@param area table
local function pick(stage, box, area)
    local status, camera = stage:status(), Camera.new()
    if not status or status.rotation ~= 0 then return end
    camera.w, camera.h = box.w, box.h
    camera:fit(Camera.game_area(status), 1)
    if area.pressed and area.button == 1 then
        local node = picking.at(
            stage,
            camera,
            {},
            camera:to_units(area.mouse_x - box.x, area.mouse_y - box.y)
        )[1]
        stage:select({ node })
        app.reveal = node and node.id
    end
    local footprints = picking.footprints(stage, camera, stage:selected())
    camera.w, camera.h = area.w, area.h
    overlays.outlines(camera, footprints, style.selected)
end

---@param play Play
---@param area table
local function draw_state(play, area)
    if not play.status.running and not play.target and not play.problem then
        local text = "The game has quit. Go back on the timeline, or stop."
        overlays.banner(text, area.w, "#2c303bee")
    elseif play.problem then
        overlays.banner(play.problem, area.w, overlays.ERROR)
    end
    if play.playing and not app.game_has_focus then
        overlays.tag(
            "Click to give the game the keyboard",
            area.w / 2,
            area.h - style.px(12),
            { 0.5, 1 }
        )
    end
    overlays.progress(play, area.w, area.h)
end

---@param stage LiveStage
---@return boolean has_focus
function game_view.show(stage)
    local play, has_focus = stage.play, false
    UI.Custom(
        { id = "game view", color = "#000000", radius = 0, capture_scroll = true },
        function(area)
            local box, image = fit(play.status, area), take_picture(play)
            if image then
                local is_whole = box.w % play.status.width == 0 or box.w > 2 * play.status.width
                Image.SetFilter(image, image == PICTURE and is_whole and "nearest" or "linear")
                Draw.Image(image, box.x, box.y, { size = { box.w, box.h } })
            end
            for button = 1, 3 do
                if Input.GetMouseButtonDown(button) then app.game_has_focus = area.hovered end
            end
            has_focus = app.game_has_focus
                and play.playing
                and not play.target
                and not dialogs.is_open()
            if has_focus then
                play.session:focus(area.x + box.x, area.y + box.y, box.w, box.h)
                Draw.Rect(0, 0, area.w, area.h, { color = style.playing, outline = style.px(1.5) })
            end
            if not play.playing and not play.target then pick(stage, box, area) end
            draw_state(play, area)
        end
    )
    return has_focus
end

return game_view
