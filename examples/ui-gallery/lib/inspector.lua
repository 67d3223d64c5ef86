-- Fields for the selected thing, and a sample of each widget that the other panes lack.
local model = require("lib.model")

---@param thing Thing
local function look(thing)
    UI.Row(function()
        UI.Label("Position", { width = UI.GetTheme().label_width, text_color = "muted" })
        thing.x = UI.NumberField(thing.x, { step = 1, detail = "x", tooltip = "Drag, or type" })
        thing.y = UI.NumberField(thing.y, { step = 1, detail = "y", tooltip = "Drag, or type" })
    end)
    thing.shape = UI.Dropdown(thing.shape, model.SHAPES, { label = "Shape" })
    thing.opacity = UI.Slider(thing.opacity, 0, 100, { label = "Opacity", step = 1 })
    local points, _, finished = UI.NumberField(thing.points, { label = "Points", integer = true })
    if finished then model.say("%s is now worth %d", thing.name, points) end
    thing.points = points
    thing.visible = UI.Toggle("", thing.visible, { label = "Visible" })
end

local function samples()
    UI.Row(function()
        if UI.Button("Plain", { width = "grow" }) then model.say("Plain") end
        if UI.Button("Accent", { width = "grow", color = "accent" }) then model.say("Accent") end
        UI.Button("Off", { width = "grow", disabled = true, tooltip = "This one is disabled" })
    end)
    UI.Row(function()
        UI.Image("star_large")
        UI.Label("Labels can wrap, beside an image or anything else.", { wrap = true })
    end)
    local share = (Application.GetFrame() + 400) % 600 / 600
    UI.Progress(share, { label = "Loading" })
    UI.Progress(share, { detail = ("%.0f%%"):format(share * 100), color = "success" })
    UI.Row(function()
        UI.Label("new", { color = "success", size = 11, radius = 9 })
        UI.Label("beta", { color = "warning", size = 11, radius = 9 })
        UI.Space()
        if UI.Button("Delete…", { color = "danger", disabled = not model.selected }) then
            model.doomed = model.selected
        end
    end)
end

return function()
    local thing = model.selected
    if thing then
        thing.name = UI.TextField(thing.name, { label = "Name", id = "name", max_length = 60 })
        if not thing.children then UI.Header("Look", function() look(thing) end) end
    else
        UI.Label("Nothing is selected", { text_color = "muted", align = "center", padding = 20 })
    end
    UI.Header("Other widgets", samples)
end
