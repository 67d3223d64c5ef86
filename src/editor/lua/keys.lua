---The modifier keys. Command counts as Ctrl.
local keys = {}

---@return boolean
function keys.control()
    return Input.GetKey("lctrl")
        or Input.GetKey("rctrl")
        or Input.GetKey("left_gui")
        or Input.GetKey("right_gui")
end

---@return boolean
function keys.shift()
    return Input.GetKey("lshift") or Input.GetKey("rshift")
end

return keys
