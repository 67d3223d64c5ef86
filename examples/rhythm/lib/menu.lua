local sound = require("lib.sound")

local menu = {}

---Moves through a list with the keyboard, the pad or the stick.
---@param row integer
---@param rows integer
---@return integer row
function menu.move(row, rows)
    local step = Input.GetActionDown("next") and 1 or Input.GetActionDown("previous") and -1 or 0
    if step ~= 0 then sound.effect("tick") end
    return (row + step - 1) % rows + 1
end

---What to call the "confirm" action on screen.
---@return string
function menu.confirm_name()
    return Input.IsControllerConnected() and "A" or "Enter"
end

return menu
