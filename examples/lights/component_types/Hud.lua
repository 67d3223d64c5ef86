---The count of crystals, a minimap, and a split screen that watches the nearest crystal.
---@class Hud : Component
Hud = { split = false, total = 0 }

local WIDTH, HEIGHT = 800, 448
local MAP_WIDTH, MAP_HEIGHT = 176, 96
local TEAL, DIM = "#4adecc", "#6a6f9c"

---@type number[]
local STAR = {}
for i = 0, 9 do
    local reach, angle = i % 2 == 0 and 11 or 5, math.rad(36 * i - 90)
    STAR[2 * i + 1], STAR[2 * i + 2] = reach * math.cos(angle), reach * math.sin(angle)
end

---@param at Transform
---@return Transform
local function nearest_crystal(at)
    local nearest, least = at, math.huge
    for _, crystal in ipairs(Actor.FindAll("crystal")) do
        local place = crystal:GetComponent("Transform")
        local distance = (place.x - at.x) ^ 2 + (place.y - at.y) ^ 2
        if distance < least then nearest, least = place, distance end
    end
    return nearest
end

---@param at Transform
local function draw_split_screen(at)
    for i, watched in ipairs({ at, nearest_crystal(at) }) do
        local half = "half " .. i
        Canvas.SetCamera(half, watched.x, watched.y)
        Canvas.DrawScene(half)
        Draw.Image(half, (i - 1) * WIDTH / 2, 0, { space = "ui", order = -2 })
    end
    Draw.Line(WIDTH / 2, 0, WIDTH / 2, HEIGHT, { space = "ui", width = 4, color = DIM })
end

---@param at Transform
local function draw_minimap(at)
    Canvas.DrawScene("minimap")
    Canvas.Draw("minimap", Draw.Circle, at.x, at.y, 0.6, { outline = 0.2, color = "#ffd460" })
    local x, y = WIDTH - MAP_WIDTH - 20, 20
    Draw.NineSlice("panel", x - 8, y - 8, MAP_WIDTH + 16, MAP_HEIGHT + 16, { space = "ui" })
    Draw.Image("minimap", x, y, { space = "ui" })
end

---@param gathered integer
function Hud:DrawCount(gathered)
    Draw.NineSlice("panel", 12, 12, 28 * self.total + 20, 44, { space = "ui" })
    for i = 1, self.total do
        Draw.Polygon(STAR, {
            space = "ui", position = { 8 + 28 * i, 35 },
            color = i <= gathered and TEAL or DIM, outline = i > gathered and 1.5 or nil,
        })
    end
end

function Hud:OnStart()
    Canvas.Create("minimap", MAP_WIDTH, MAP_HEIGHT)
    Canvas.SetCamera("minimap", Vault.columns / 2, Vault.rows / 2, MAP_WIDTH / Vault.columns / 64)
    Canvas.Create("half 1", WIDTH / 2, HEIGHT)
    Canvas.Create("half 2", WIDTH / 2, HEIGHT)
    self.total = #Actor.FindAll("crystal")
end

function Hud:OnUpdate()
    local explorer = Actor.Find("explorer"):GetComponent("Explorer")
    if Input.GetActionDown("split") then self.split = not self.split end
    if self.split then draw_split_screen(explorer.transform) end
    draw_minimap(explorer.transform)
    self:DrawCount(explorer.gathered)

    local hint = "Gather the crystals, and keep out of the red beams. Tab splits the screen."
    if explorer.gathered == self.total then
        hint = "You have them all. The vault wakes."
        self.dawn = self.dawn
            or Tween.To(Actor.Find("vault"):GetComponent("AmbientLight"), 2, { intensity = 4 })
    end
    local width = Text.Measure(hint, "", 14)
    local x = (WIDTH - width) / 2
    Draw.Rect(x - 14, HEIGHT - 40, width + 28, 28,
        { space = "ui", radius = 14, color = "#0d0b24c0" })
    Text.Draw(hint, x, HEIGHT - 35, "", 14, 206, 214, 255, 255)
end
