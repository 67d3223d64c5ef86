Probe = {}

local function controls()
    UI.TextField("Žofie the brave", { label = "Name" })
    UI.NumberField(2.5, { label = "Speed", detail = "m/s" })
    UI.Dropdown(2, { "Easy", "Fair", "Hard" }, { label = "Level" })
    UI.Slider(30, 0, 100, { label = "Volume" })
    UI.Toggle("Hints", true)
    UI.Progress(0.4)
    UI.Row(function()
        UI.Button("Go", { color = "accent", icon = "star" })
        UI.Button("Off", { disabled = true })
        UI.ImageButton("star")
        UI.Button("Skin", { background = "folder", slice = 6 })
    end)
end

local function rows()
    UI.Tabs(1, { "One", "Two" })
    UI.Header("Header", function() UI.TextField("", { placeholder = "Search" }) end)
    UI.TreeNode("Node", { open = true }, function() UI.TreeNode("Leaf", { leaf = true }) end)
    UI.Separator()
    UI.List(50, function(i) UI.Selectable("A row that is cut short", { selected = i == 2 }) end)
end

function Probe:OnUpdate()
    if Application.GetFrame() == 6 then UI.SetTheme("light") end
    UI.Row({ width = "grow", height = "grow", padding = 4 }, function()
        UI.Panel({ title = "Controls", width = 250 }, controls)
        UI.Panel({ width = "grow" }, rows)
    end)
end
