local numbers = {}

---A random number from `low` up to `high`.
---@param low number
---@param high number
---@return number
function numbers.between(low, high)
    return low + (high - low) * math.random()
end

---@param value number
---@param low number
---@param high number
---@return number
function numbers.clamp(value, low, high)
    return math.max(low, math.min(high, value))
end

---`from` when `amount` is 0, `to` when it is 1.
---@param from number
---@param to number
---@param amount number
---@return number
function numbers.lerp(from, to, amount)
    return from + (to - from) * amount
end

return numbers
