---The frames of the play so far. A drag along them goes to any one.
local app = require("app")
local commands = require("commands")
local style = require("style")

local timeline = {}

local SHORTEST = 5 -- Seconds that the strip spans at least.
local RULER_STEPS = { 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600 }

local presses, presses_of = {}, "" ---@type integer[], string

---@param seconds number
---@return string
local function clock(seconds)
    return ("%d:%05.2f"):format(seconds // 60, seconds % 60)
end

---@param play Play
---@param strip Box
---@param per_frame number Pixels.
---@param area table
local function draw_pictures(play, strip, per_frame, area)
    local width = math.max(strip.h * play.status.width // play.status.height, style.px(12))
    local filled = play.length * per_frame
    local clip = { strip.x, strip.y, filled, strip.h }
    for x = 0, filled, width + 1 do
        local image = play.filmstrip:at(math.min(math.floor(x / per_frame) + 1, play.length))
        if image then
            Draw.Image(image, strip.x + x, strip.y, { size = { width, strip.h }, clip = clip })
        end
    end
    local head = play:position() * per_frame
    Draw.Rect(strip.x + head, strip.y, math.max(filled - head, 0), area.h, { color = "#101116a8" })
end

---@param play Play
---@param strip Box
---@param per_frame number
local function draw_ruler(play, strip, per_frame)
    local per_second, step = per_frame * play.status.rate, RULER_STEPS[#RULER_STEPS]
    for i = #RULER_STEPS, 1, -1 do
        if RULER_STEPS[i] * per_second >= style.px(56) then step = RULER_STEPS[i] end
    end
    for second = 0, math.floor((strip.w - style.px(20)) / per_second), step do
        local x = (strip.x + second * per_second) // 1
        Draw.Rect(x, style.px(3), 1, strip.y - style.px(3), { color = "#4a5060", smooth = false })
        Text.DrawEx(
            ("%d:%02d"):format(second // 60, second % 60),
            x + style.px(4),
            style.px(1),
            { size = style.px(10), color = "#939bad" }
        )
    end
end

---A tick for each press of a key or a button, and a diamond for each live edit.
---@param play Play
---@param strip Box
---@param per_frame number
local function draw_events(play, strip, per_frame)
    local version = ("%p %d"):format(play, play.playing and play.length // 10 or -play.length)
    if presses_of ~= version then
        presses, presses_of = play.session:presses(), version
    end
    local y, last, size = strip.y + strip.h + style.px(2), nil, style.px(4)
    for _, frame in ipairs(presses) do
        local x = (strip.x + frame * per_frame) // 1
        if x ~= last then
            Draw.Rect(x, y, style.px(2), style.px(5), { color = style.overridden })
        end
        last = x
    end
    for _, edit in ipairs(play.edits) do
        local x = (strip.x + edit.frame * per_frame) // 1
        if x ~= last then
            Draw.Polygon(
                { 0, -size, size, 0, 0, size, -size, 0 },
                { position = { x, y + size / 2 }, color = "#f0b849" }
            )
        end
        last = x
    end
end

---@param play Play
---@param area table
local function show_strip(play, area)
    local px = style.px
    local strip = { x = px(8), y = px(16), w = math.max(area.w - px(16), 1), h = area.h - px(25) }
    local per_frame = strip.w / math.max(play.length, SHORTEST * play.status.rate)
    if area.button == 1 and (area.held or area.pressed) then
        local frame = math.max(
            1,
            math.min(math.floor((area.mouse_x - strip.x) / per_frame + 0.5), play.length)
        )
        if frame ~= play:position() or play.playing then play:seek(frame) end
    end
    Draw.Rect(strip.x, strip.y, strip.w, strip.h, { color = "#1d2028" })
    draw_pictures(play, strip, per_frame, area)
    draw_ruler(play, strip, per_frame)
    draw_events(play, strip, per_frame)
    if play.target then
        Draw.Rect(
            strip.x,
            strip.y + strip.h - px(3),
            play.status.frame * per_frame,
            px(3),
            { color = "#4c7df0" }
        )
    end
    local x, color =
        (strip.x + play:position() * per_frame) // 1,
        play.playing and style.playing or style.selected
    Draw.Rect(x - px(1), 0, px(2), area.h, { color = color })
    Draw.Polygon({ x - px(6), 0, x + px(6), 0, x, px(9) }, { color = color })
end

---@param play Play
local function show_controls(play)
    local frame = play:position()
    UI.Label("Frame", { text_color = "muted" })
    local wanted, _, finished = UI.NumberField(
        frame,
        { id = "frame", integer = true, min = 0, step = 1, width = style.px(64) }
    )
    if finished then play:seek(math.min(wanted // 1, play.length)) end
    UI.Label(
        ("of %d    %s"):format(play.length, clock(frame / play.status.rate)),
        { text_color = "muted" }
    )
    UI.Space()
    commands.button("replay", "#replay", "Replay", play.outdated and "accent" or nil)
    commands.button("save_test", nil, "Save as a test…")
end

function timeline.show()
    local play, px = app.play, style.px
    if not play then return end
    UI.Row(
        { id = "timeline", color = "title", radius = 0, padding = { px(8), px(3), px(6), px(3) } },
        function()
            show_controls(play)
        end
    )
    UI.Custom({ id = "strip", height = px(66), color = "field", radius = 0 }, function(area)
        show_strip(play, area)
    end)
end

return timeline
