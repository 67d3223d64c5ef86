local draw = require("lib.draw")
local menu = require("lib.menu")
local road = require("lib.road")
local sound = require("lib.sound")

local ACTIONS = { "left", "down", "up", "right" }
local ROWS = { "Left", "Down", "Up", "Right", "Reset all", "Back" }
local RESET = #ACTIONS + 1

---Lets the player choose a key and a button for each lane. The engine keeps the choices.
---@class Controls : Component
Controls = { row = 1, listening = false }

---@param binding string
---@return boolean
local function is_on_pad(binding)
    return binding:find("^pad:") ~= nil
end

---Gives `chosen` to one lane, in place of its others on that device, and takes it from the rest.
---@param lane_action string
---@param chosen string
local function rebind(lane_action, chosen)
    for _, action in ipairs(ACTIONS) do
        local kept = action == lane_action and { chosen } or {}
        for _, binding in ipairs(Input.GetBindings(action)) do
            local replaced = action == lane_action and is_on_pad(binding) == is_on_pad(chosen)
            if binding ~= chosen and not replaced then kept[#kept + 1] = binding end
        end
        Input.SetBindings(action, kept)
    end
end

---A coroutine.
---@param action string
function Controls:Listen(action)
    self.listening = true
    repeat
        coroutine.yield() -- First, so that the press that chose this row is not the answer.
    until Input.GetJustPressed()
    local binding = assert(Input.GetJustPressed())
    if not Input.GetActionDown("leave") then rebind(action, binding) end
    sound.effect("tick")
    self.listening = false
end

function Controls:OnUpdate()
    if self.listening then return end
    self.row = menu.move(self.row, #ROWS)
    local confirmed = Input.GetActionDown("confirm")
    if Input.GetActionDown("leave") or (confirmed and self.row == #ROWS) then
        Scene.Load("title")
    elseif confirmed and self.row == RESET then
        Input.ResetBindings()
        sound.effect("tick")
    elseif confirmed then
        self.actor:StartCoroutine(self.Listen, self, ACTIONS[self.row])
    end
end

---@param action string
---@param on_pad boolean
---@return string
local function describe(action, on_pad)
    local names = {}
    for _, binding in ipairs(Input.GetBindings(action)) do
        if is_on_pad(binding) == on_pad then
            names[#names + 1] = binding:gsub("^pad:", ""):gsub("_", " "):upper()
        end
    end
    return table.concat(names, ",  ")
end

function Controls:OnLateUpdate()
    draw.image("panel", road.MIDDLE, 270, draw.OVERLAY)
    draw.text("Controls", 170, 96, 34, draw.WHITE)
    draw.text("KEYBOARD", 380, 152, 13, draw.PINK)
    draw.text("GAMEPAD", 600, 152, 13, draw.PINK)
    for row, label in ipairs(ROWS) do
        local y, chosen = 152 + 46 * row, row == self.row
        if chosen then draw.image("wide_cursor", road.MIDDLE, y, draw.OVERLAY) end
        draw.text(label, 170, y - 13, 22, chosen and draw.WHITE or draw.LILAC)
        if chosen and self.listening then
            draw.text("Press a key or a button", 380, y - 11, 18, draw.YELLOW)
        elseif ACTIONS[row] then
            draw.text(describe(ACTIONS[row], false), 380, y - 11, 18, draw.CYAN)
            draw.text(describe(ACTIONS[row], true), 600, y - 11, 18, draw.CYAN)
        end
    end
end
