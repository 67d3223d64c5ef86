---A scene or a template that is open. Its text is the only truth: an edit is a change to that.
local encoding = require("model.encoding")
local json = require("model.json")
local native = require("native")

---One step of undo or redo: the splice that takes it, and the selection to end up with.
---@class Step
---@field label string
---@field keep_before integer Bytes.
---@field keep_after integer
---@field middle string
---@field selection integer[]

---@class Document
---@field kind "scene"|"template"
---@field name string
---@field path string
---@field text string
---@field root table? Nil while the text is not a JSON object.
---@field problem string? Why it is not.
---@field revision integer Counts the changes to `text`.
---@field selection integer[] Ids of nodes. The last is the one that the inspector shows.
---@field undos Step[]
---@field redos Step[]
---@field restored boolean? It has the edits that an interrupted editor left behind.
---@field package bytes string? As last read or written.
---@field package saved_text string
---@field package form Encoding
---@field package gesture { tag: string, text: string, selection: integer[], redos: Step[] }?
local Document = {}
Document.__index = Document

---The length of what two texts share at their starts, or at their ends.
---@param a string
---@param b string
---@param most integer
---@param at_end boolean
---@return integer
local function shared_length(a, b, most, at_end)
    local length, stride = 0, 65536
    while stride > 0 do
        local first, last = length + 1, length + stride
        if at_end then
            first, last = -last, -first
        end
        if length + stride <= most and a:sub(first, last) == b:sub(first, last) then
            length = length + stride
        else
            stride = stride // 2
        end
    end
    return length
end

---@param label string
---@param from string
---@param to string
---@param selection integer[]
---@return Step
local function step_between(label, from, to, selection)
    local before = shared_length(from, to, math.min(#from, #to), false)
    local after = shared_length(from, to, math.min(#from, #to) - before, true)
    local middle = to:sub(before + 1, #to - after)
    return {
        label = label,
        keep_before = before,
        keep_after = after,
        middle = middle,
        selection = selection,
    }
end

---@package
---@param text string
function Document:take_text(text)
    local shown_path = native.game_folder .. "/" .. self.path
    local root, problem = native.json_parse(text, shown_path)
    if not problem and not json.is_object(root) then
        root, problem = nil, ("%s: a %s must be an object"):format(shown_path, self.kind)
    end
    self.text, self.root, self.problem = text, root, problem
    self.revision = self.revision + 1
end

---@param kind "scene"|"template"
---@param name string
---@return Document?
---@return string? problem
function Document.open(kind, name)
    local path, true_name = native.find_asset(kind, name)
    if not path then return nil, true_name end
    local bytes, problem = native.read_file(path)
    if not bytes then return nil, problem end
    local self = setmetatable({
        kind = kind,
        name = true_name,
        path = path,
        bytes = bytes,
        revision = 0,
        selection = {},
        undos = {},
        redos = {},
    }, Document)
    self.saved_text, self.form = encoding.decode(bytes)
    self:take_text(self.saved_text)
    return self
end

---@return string
function Document:file_name()
    return (self.path:match("[^/]*$"))
end

---@return boolean
function Document:is_dirty()
    return self.text ~= self.saved_text
end

---Changes that follow each other with one `tag` are one step, until `end_gesture`.
---@param label string
---@param text string
---@param tag string?
function Document:change(label, text, tag)
    if text == self.text then return end
    local gesture = self.gesture
    if not gesture or gesture.tag ~= tag then
        gesture = { tag = tag, text = self.text, selection = self.selection, redos = self.redos }
    elseif self.text ~= gesture.text then
        table.remove(self.undos)
    end
    self.gesture = tag and gesture or nil
    self.redos = text == gesture.text and gesture.redos or {}
    if text ~= gesture.text then
        table.insert(self.undos, step_between(label, text, gesture.text, gesture.selection))
    end
    self:take_text(text)
end

---The text as it was before the gesture with this tag, if that is under way.
---@param tag string?
---@return string
function Document:text_before(tag)
    return self.gesture and self.gesture.tag == tag and self.gesture.text or self.text
end

---Makes the last two steps one.
function Document:join_steps()
    local last = self.text
    self:undo()
    local label = self.undos[#self.undos].label
    local selection = self.redos[#self.redos].selection
    self:undo()
    self:change(label, last)
    self.selection = selection
end

function Document:end_gesture()
    self.gesture = nil
end

---Takes back the gesture under way, and leaves no step.
function Document:cancel_gesture()
    if self.gesture then self:change("", self.gesture.text, self.gesture.tag) end
    self.gesture = nil
end

---@package
---@param from Step[]
---@param to Step[]
function Document:travel(from, to)
    self.gesture = nil
    local step, text = table.remove(from), self.text
    if not step then return end
    self:take_text(
        text:sub(1, step.keep_before) .. step.middle .. text:sub(#text - step.keep_after + 1)
    )
    table.insert(to, step_between(step.label, self.text, text, self.selection))
    self.selection = step.selection
end

function Document:undo()
    self:travel(self.undos, self.redos)
end

function Document:redo()
    self:travel(self.redos, self.undos)
end

---Whether another program has written the file since it was read. One that is gone has not been.
---@return boolean
function Document:is_outdated()
    local bytes = native.read_file(self.path)
    return bytes ~= nil and bytes ~= self.bytes
end

---Takes what is on disk, as a step that can be undone.
function Document:reload()
    local bytes = native.read_file(self.path)
    if not bytes then return end
    self.bytes = bytes
    self.saved_text, self.form = encoding.decode(bytes)
    self:change("Reload", self.saved_text)
end

---@return string
function Document:encoded()
    return encoding.encode(self.text, self.form)
end

---Overwrites whatever is there, so ask `is_outdated` first.
---@return boolean?
---@return string? problem
function Document:save()
    local bytes = self:encoded()
    if native.read_file(self.path) ~= bytes then
        local written, problem = native.write_file(self.path, bytes)
        if not written then return nil, problem end
    end
    self.bytes, self.saved_text, self.gesture = bytes, self.text, nil
    return true
end

return Document
