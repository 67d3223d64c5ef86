---Edits that were unsaved when the process was told to end: keeping them, and offering them back.
local dialogs = require("dialogs")
local encoding = require("model.encoding")
local native = require("native")
local workspace = require("model.workspace")

---@alias Leftover { kind: "scene"|"template", name: string, path: string, text: string }

local recovery = {}

local SUFFIX = ".unsaved~" -- Games ignore names that end in "~".

---@param which string
---@param path string
---@param bytes string
local function keep(which, path, bytes)
    if not native.write_file(path, bytes) then return end
    Debug.LogError(("note: the %s edits are in %s/%s"):format(which, native.game_folder, path))
end

---An earlier leftover that was put off is no part of these edits, so it moves to a free name.
---@param document Document
local function set_earlier_aside(document)
    local earlier = not document.restored and native.read_file(document.path .. SUFFIX)
    if not earlier then return end
    for number = 1, math.maxinteger do
        local path = ("%s.unsaved%d~"):format(document.path, number)
        if not native.read_file(path) then return keep("earlier", path, earlier) end
    end
end

---For when nobody can be asked.
function recovery.keep_unsaved()
    for _, document in ipairs(workspace.unsaved()) do
        set_earlier_aside(document)
        keep("unsaved", document.path .. SUFFIX, document:encoded())
    end
end

---@return Leftover[]
local function find_leftovers()
    local found = {}
    for _, kind in ipairs({ "template", "scene" }) do
        for _, name in ipairs(workspace.names(kind)) do
            local path = native.find_asset(kind, name)
            local bytes = path and native.read_file(path .. SUFFIX)
            if bytes and bytes ~= native.read_file(path) then
                local text = encoding.decode(bytes)
                table.insert(found, { kind = kind, name = name, path = path, text = text })
            end
        end
    end
    return found
end

---They come back as unsaved edits, so each leftover stays until those are saved or discarded.
---@param leftovers Leftover[]
local function restore(leftovers)
    for _, leftover in ipairs(leftovers) do
        local document = workspace.open(leftover.kind, leftover.name)
        if document then
            document:change("Restore", leftover.text)
            document.restored = true
        end
    end
end

---@param leftovers Leftover[]
local function discard(leftovers)
    for _, leftover in ipairs(leftovers) do
        native.remove_file(leftover.path .. SUFFIX)
    end
end

function recovery.offer()
    local leftovers, paths = find_leftovers(), {}
    if #leftovers == 0 then return end
    for i, leftover in ipairs(leftovers) do
        paths[i] = leftover.path
    end
    local function answer(text, run, color)
        return {
            text = text,
            color = color,
            run = function()
                run(leftovers)
            end,
        }
    end
    dialogs.ask({
        title = "Restore your unsaved edits?",
        text = (
            "The editor was interrupted with unsaved edits to %s. Restoring them can be undone, "
            .. "and changes no file until you save."
        ):format(table.concat(paths, ", ")),
        answers = {
            answer("Restore", restore, "accent"),
            answer("Discard", discard),
            { text = "Ask next time" },
        },
    })
end

---Call this once a document's edits have been saved, or given up.
---@param document Document
function recovery.settle(document)
    if document.restored then native.remove_file(document.path .. SUFFIX) end
    document.restored = nil
end

return recovery
