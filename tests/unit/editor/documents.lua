local helpers = ...
local Document = require("model.document")
local native = require("native")
local equal = helpers.equal

local function utf16(text, format)
    return (
        text:gsub(utf8.charpattern, function(character)
            local code = utf8.codepoint(character)
            if code == 0x1F600 then return string.pack(format .. "I2I2", 0xD83D, 0xDE00) end
            return string.pack(format .. "I2", code)
        end)
    )
end

local FORMS = {
    function(text)
        return text
    end,
    function(text)
        return "\u{FEFF}" .. text
    end,
    function(text)
        return utf16("\u{FEFF}" .. text, "<")
    end,
    function(text)
        return utf16("\u{FEFF}" .. text, ">")
    end,
    function(text)
        return utf16(text, "<")
    end,
    function(text)
        return utf16(text, ">")
    end,
}
local TEXT = '{ // é \u{1F600}\r\n\t"z": 1.50,\r\n\t"a": %s,\r\n}'

for i, form in ipairs(FORMS) do
    local path = ("scenes/form%d.scene"):format(i)
    helpers.write(path, form(TEXT:format("1e0")))
    local document = assert(Document.open("scene", "form" .. i))
    equal(document:encoded(), form(TEXT:format("1e0")))
    document:change("Set", native.json_set(document.text, { "a" }, '"ü"'))
    assert(document:is_dirty() and document:save() and not document:is_dirty())
    equal(native.read_file(path), form(TEXT:format('"ü"')))
    document:undo()
    assert(document:is_dirty() and document:save())
    equal(native.read_file(path), form(TEXT:format("1e0")))
end

-- Half a surrogate pair is not a character, and stays all the same.
local broken = utf16("\u{FEFF}{} // ", "<") .. "\x3D\xD8"
helpers.write("scenes/half.scene", broken)
equal(Document.open("scene", "half"):encoded(), broken)

-- Undo and redo pass through every text, whatever the changes share.
helpers.write("scenes/steps.scene", "[]")
local document, texts = assert(Document.open("scene", "steps")), { "[]" }
helpers.contains(document.problem, "a scene must be an object")
math.randomseed(1)
for i = 2, 200 do
    local last = texts[i - 1]
    local at = math.random(0, #last)
    local text = last:sub(1, at)
        .. ("ab"):rep(math.random(0, 4))
        .. last:sub(at + math.random(1, 4))
    texts[i] = text ~= last and text or last .. "a"
    document:change("Edit", texts[i])
end
for i = 199, 1, -1 do
    document:undo()
    equal(document.text, texts[i])
end
for i = 2, 200 do
    document:redo()
    equal(document.text, texts[i])
end

-- A gesture is one step, and none if it comes back to where it began.
document:undo()
local steps = #document.undos
for _, text in ipairs({ "1", "2", texts[199], "3" }) do
    document:change("Drag", text, "drag")
end
equal(#document.undos, steps + 1)
document:cancel_gesture()
equal(document.text, texts[199])
equal(#document.undos, steps)
equal(#document.redos, 1)

-- Another program's version is noticed, and loading it can be undone.
assert(not document:is_outdated())
native.write_file("scenes/steps.scene", "{}")
assert(document:is_outdated())
document:reload()
assert(document.text == "{}" and not document:is_dirty() and not document:is_outdated())
document:undo()
equal(document.text, texts[199])
