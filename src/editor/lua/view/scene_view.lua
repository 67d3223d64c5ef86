---The stage through the editor's own camera.
local Camera = require("view.camera")
local Drag = require("view.drag")
local app = require("app")
local gizmo = require("view.gizmo")
local keys = require("keys")
local native = require("native")
local overlays = require("view.overlays")
local picking = require("view.picking")
local pointer = require("view.pointer")
local style = require("style")
local workspace = require("model.workspace")

---What the view shows, worked out again only when something has changed.
---@class Sight
---@field camera ViewCamera
---@field markers Marker[]
---@field outlines Footprint[] Of the selection.
---@field colliders number[]
---@field gizmo Gizmo?
---@field has_picture boolean?

local scene_view = {
    ---@type string Where the pointer is, for the status bar.
    readout = "",
}

local PICTURE, SCREEN_PICTURE = "#scene view", "#screen layers"
local ZOOM_STEP = 1.2
local CAMERA_SHARE = 0.88 -- Of the view, that the game's screen fills at first.
local ARROWS = { left = { -1, 0 }, right = { 1, 0 }, up = { 0, -1 }, down = { 0, 1 } }

---@type table<Stage, ViewCamera>
local cameras = setmetatable({}, { __mode = "k" })
---@type Sight
local sight = { camera = Camera.new(), markers = {}, outlines = {}, colliders = {} }
local drawn, surveyed, nudges = "", "", 0
local marked_at, panned = 0, 0

function scene_view.frame_camera()
    local status = app.stage() and app.stage():status()
    if status then sight.camera:fit(Camera.game_area(status), CAMERA_SHARE) end
end

function scene_view.frame_selection()
    local stage, camera = app.stage(), sight.camera
    local node = stage and stage:active()
    if not (stage and node) then return scene_view.frame_camera() end
    local x, y = picking.pivot(stage, camera, node)
    local box = picking.bounds(picking.footprints(stage, camera, stage:selected()))
    if box then
        local area = camera:area()
        camera:fit(box, math.min(0.8, math.max(0.25, box.w / area.w, box.h / area.h)))
    elseif x and y then
        camera:look_at(x, y)
    end
end

---@return boolean
function scene_view.is_dragging()
    return pointer.press ~= nil
end

---Moves the actor that has just been added, within the same step of undo.
---@param stage Stage
---@param x number? By default, the middle of the view.
---@param y number?
function scene_view.settle_new_actor(stage, x, y)
    local camera, editing = sight.camera, not stage.live and stage --[[@as EditStage]]
    if editing then editing:update() end
    local steps = editing and #editing.document.undos
    local drag = Drag.begin(stage, camera, "move")
    if not drag then return end
    drag:update(x or camera.x, y or camera.y, pointer.grid())
    drag:finish()
    if editing and #editing.document.undos > steps then editing.document:join_steps() end
end

---@param stage Stage
---@param area table
local function aim(stage, area)
    local is_new = not cameras[stage]
    sight.camera = cameras[stage] or Camera.new()
    local camera = sight.camera
    camera.w, camera.h = math.max(area.w // 1, 1), math.max(area.h // 1, 1)
    if is_new and stage:status() then
        cameras[stage] = camera
        camera:fit(Camera.game_area(assert(stage:status())), CAMERA_SHARE)
    end
    if area.scroll ~= 0 then camera:zoom(ZOOM_STEP ^ area.scroll, area.mouse_x, area.mouse_y) end
end

---@param area table
---@return boolean
local function pans(area)
    return area.button ~= nil and not pointer.press and (area.button ~= 1 or Input.GetKey("space"))
end

---@param stage Stage
---@param area table
local function take_pointer(stage, area)
    local camera = sight.camera
    if area.pressed then panned = 0 end
    if pans(area) and not area.pressed then
        camera:look_at(
            camera.x - area.delta_x / camera.scale,
            camera.y - area.delta_y / camera.scale
        )
        panned = panned + math.abs(area.delta_x) + math.abs(area.delta_y)
    end
    if not pans(area) and pointer.update(stage, sight, area) then nudges = nudges + 1 end
    local x, y = camera:to_units(area.mouse_x, area.mouse_y)
    scene_view.readout = area.hovered and ("x %.2f   y %.2f"):format(x, y) or ""
    if area.released and area.button == 3 and panned < style.px(4) then
        local hits, selected = picking.at(stage, camera, sight.markers, x, y), stage:selected_ids()
        if hits[1] and not selected[hits[1].id] then stage:select({ hits[1] }) end
        UI.OpenPopup("scene menu")
    end
end

---@param stage Stage
---@param area table
local function take_keys(stage, area)
    local key = native.pressed_key()
    if key == "escape" and pointer.press then return pointer.cancel() end
    if not area.focused or pointer.press or UI.WantsKeyboard() then return end
    if key == "escape" then stage:select({}) end
    local arrow = ARROWS[key]
    local drag = arrow and Drag.begin(stage, sight.camera, "move")
    if not drag then return end
    local step = pointer.grid() or (keys.shift() and 10 or 1) / stage:status().pixels_per_unit
    drag:shift(arrow[1] * step, arrow[2] * step)
    drag:finish()
    nudges = nudges + 1
end

---@param stage Stage
local function take_picture(stage)
    local session, camera = stage:session(), sight.camera
    local version = ("%p %s %d %s %s %s %d %d %s %s"):format(
        session,
        stage:picture_version(),
        nudges,
        camera.x,
        camera.y,
        camera.scale,
        camera.w,
        camera.h,
        app.lights,
        app.colliders
    )
    if version == drawn or (app.play and app.play.target) then return end
    drawn = version
    sight.has_picture = session
        and session:draw_scene(PICTURE, camera, app.lights)
        and session:draw_game(SCREEN_PICTURE, true)
    local area = camera:area()
    sight.colliders = session
            and app.colliders
            and session:colliders(area.x, area.y, area.w, area.h)
        or {}
end

---@param stage Stage
local function survey(stage)
    local version = drawn .. workspace.version() .. ("%p"):format(stage:selection())
    if version == surveyed or (app.play and app.play.target) then return end
    surveyed = version
    sight.outlines = picking.footprints(stage, sight.camera, stage:selected())
    if native.now() < marked_at and app.play and app.play.playing then return end
    local began = native.now()
    sight.markers = picking.markers(stage)
    marked_at = native.now() + 10 * (native.now() - began) -- A running game keeps most of the time.
end

---@param stage Stage
---@return Gizmo?
local function find_gizmo(stage)
    local node, drag = stage:active(), pointer.press and pointer.press.drag
    if not node or node.locked then return nil end
    local x, y = picking.pivot(stage, sight.camera, node)
    if drag then
        x, y = drag.pivot_x, drag.pivot_y
    end
    if not (x and y) then return nil end
    x, y = sight.camera:to_pixels(x, y)
    local degrees = Drag.angle_of(stage, node)
    return { tool = app.tool, x = x, y = y, degrees = math.abs(degrees) < 1e9 and degrees or 0 }
end

---@param area table
local function draw_press(area)
    local press, camera = pointer.press, sight.camera
    if press and press.box then
        local x, y = camera:to_pixels(press.box.x, press.box.y)
        local w, h = press.box.w * camera.scale, press.box.h * camera.scale
        Draw.Rect(x, y, w, h, { color = "#4c7df030" })
        Draw.Rect(x, y, w, h, { color = style.overridden, outline = 1 })
    elseif press and press.drag then
        overlays.tag(
            press.drag.readout,
            area.mouse_x + style.px(14),
            area.mouse_y + style.px(16),
            { 0, 0 }
        )
    end
end

---@param stage Stage
---@param area table
local function draw(stage, area)
    local camera, status = sight.camera, stage:status()
    if sight.has_picture then Draw.Image(PICTURE, 0, 0) end
    if app.grid then overlays.grid(camera, app.grid_step) end
    if status then
        overlays.screen(
            camera,
            status,
            sight.has_picture and app.screen_layers and SCREEN_PICTURE or nil
        )
    end
    overlays.colliders(camera, sight.colliders)
    overlays.markers(camera, sight.markers, stage:selected_ids())
    overlays.outlines(camera, sight.outlines, style.selected)
    if sight.gizmo then
        local hovered = area.hovered and gizmo.part_at(sight.gizmo, area.mouse_x, area.mouse_y)
            or nil
        gizmo.draw(sight.gizmo, pointer.press and pointer.press.part or hovered)
    end
    draw_press(area)
    local problem = stage:problem()
    if problem then overlays.banner(problem, area.w, overlays.ERROR) end
    if app.play then overlays.progress(app.play, area.w, area.h) end
end

---@param stage Stage
local function take_drop(stage)
    local rect, asset = UI.GetBounds(), UI.DropTarget("asset")
    if not asset then return end
    local mouse = Input.GetMousePosition()
    local x, y = sight.camera:to_units(mouse.x - rect.x, mouse.y - rect.y)
    if asset.kind == "script" then
        local node = picking.at(stage, sight.camera, sight.markers, x, y)[1]
        if node then stage:give_script(node, asset.name) end
    elseif stage:place(asset.kind, asset.name) then
        scene_view.settle_new_actor(stage, x, y)
    end
end

---@param stage Stage
function scene_view.show(stage)
    UI.Custom(
        { id = "scene view", color = style.ground, radius = 0, capture_scroll = true },
        function(area)
            aim(stage, area)
            take_pointer(stage, area)
            take_keys(stage, area)
            take_picture(stage)
            survey(stage)
            sight.gizmo = find_gizmo(stage)
            draw(stage, area)
        end
    )
    take_drop(stage)
end

return scene_view
