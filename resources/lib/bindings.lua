-- The keys and the gamepad buttons of an action, each on their own.
local Bindings = {}

---@param binding string
---@return boolean
function Bindings.IsPad(binding)
    return binding:find("^pad:") ~= nil
end

---@param action string
---@param on_pad boolean
---@return string? binding Its first on that device.
local function first(action, on_pad)
    for _, binding in ipairs(Input.GetBindings(action)) do
        if Bindings.IsPad(binding) == on_pad then return binding end
    end
end

---@param action string
---@param on_pad boolean
---@return string name To show to the player.
function Bindings.Name(action, on_pad)
    return (first(action, on_pad) or "none"):gsub("^pad:", ""):gsub("_", " "):upper()
end

---@param action string
---@param is_kept fun(binding: string): boolean
---@param added? string
local function change(action, is_kept, added)
    local bindings = { added }
    for _, binding in ipairs(Input.GetBindings(action)) do
        if is_kept(binding) then table.insert(bindings, binding) end
    end
    Input.SetBindings(action, bindings)
end

---Makes `binding` the action's only one on its device. An action that had it loses it, and if that
---leaves it none, the two swap.
---@param action string
---@param binding string
function Bindings.Assign(action, binding)
    local on_pad = Bindings.IsPad(binding)
    local old = first(action, on_pad)
    for _, other in ipairs(Input.GetActions()) do
        change(other, function(each) return each ~= binding end)
        if other ~= action and not first(other, on_pad) then
            change(other, function() return true end, old)
        end
    end
    change(action, function(each) return Bindings.IsPad(each) ~= on_pad end, binding)
end

return Bindings
