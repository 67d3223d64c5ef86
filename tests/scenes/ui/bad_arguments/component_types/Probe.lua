Probe = {}

local function try(...)
    local _, message = pcall(...)
    print(message:match("^bad argument .- %((.*)%)$") or message)
end

function Probe:OnUpdate()
    try(UI.Button, "", { widht = 1 })
    try(UI.Label, "", { title = "" })
    try(UI.Label, "", { width = "200%" })
    try(UI.Label, "", { height = math.huge })
    try(UI.Label, "", { color = "dangr" })
    try(UI.Panel, {})
    try(UI.Slider, 0, 1, 0)
    try(UI.NumberField, 0, { min = 1, max = 0 })
    try(UI.Tabs, 1, { "a", {} })
    try(UI.SetTheme, { acent = "#000000" })
    try(UI.SetTheme, { size = 5000 })
    while pcall(UI.Space, 0) do self.spaces = true end
    try(UI.Space)
end
