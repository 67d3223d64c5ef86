---Between the bytes of a file and UTF-8, in a way that gives the same bytes back.
local encoding = {}

---@class Encoding
---@field unit string? The `string.pack` format of a UTF-16 unit; nil for UTF-8.
---@field mark boolean Whether it starts with a byte-order mark.
---@field tail string A last byte that is only half a unit.

local MARK = "\u{FEFF}"

---By the engine's rule: with no mark, UTF-16 shows by the zero half of its first character.
---@param bytes string
---@return string?
local function unit_of(bytes)
    local first, second = bytes:byte(1, 2)
    local unmarked = #bytes % 2 == 0 and first ~= second
    if (first == 0xFE and second == 0xFF) or (unmarked and first == 0) then return ">I2" end
    if (first == 0xFF and second == 0xFE) or (unmarked and second == 0) then return "<I2" end
    return nil
end

---@param bytes string
---@param unit string
---@return string
local function from_utf16(bytes, unit)
    local characters, at = {}, 1
    while at < #bytes do
        local code = string.unpack(unit, bytes, at)
        local following = at + 2 < #bytes and string.unpack(unit, bytes, at + 2) or 0
        if code & 0xFC00 == 0xD800 and following & 0xFC00 == 0xDC00 then
            code = 0x10000 + ((code & 0x3FF) << 10 | following & 0x3FF)
            at = at + 2
        end
        characters[#characters + 1] = utf8.char(code)
        at = at + 2
    end
    return table.concat(characters)
end

---@param text string
---@param unit string
---@return string
local function to_utf16(text, unit)
    return (text:gsub(".[\x80-\xBF]*", function(character)
        local code = utf8.len(character, 1, -1, true) == 1 and utf8.codepoint(character, 1, 1, true)
        if not code or code < 0x10000 then return string.pack(unit, code or 0xFFFD) end
        code = code - 0x10000
        return string.pack(unit, 0xD800 | code >> 10 & 0x3FF)
            .. string.pack(unit, 0xDC00 | code & 0x3FF)
    end))
end

---@param bytes string
---@return string text
---@return Encoding
function encoding.decode(bytes)
    local unit = unit_of(bytes)
    local text = unit and from_utf16(bytes, unit) or bytes
    local mark = text:sub(1, #MARK) == MARK
    local tail = unit and #bytes % 2 == 1 and bytes:sub(-1) or ""
    return mark and text:sub(#MARK + 1) or text, { unit = unit, mark = mark, tail = tail }
end

---@param text string
---@param form Encoding
---@return string
function encoding.encode(text, form)
    if form.mark then text = MARK .. text end
    return form.unit and to_utf16(text, form.unit) .. form.tail or text
end

return encoding
