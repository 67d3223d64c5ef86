---The documents that are open, and the game's files around them.
local Document = require("model.document")
local native = require("native")

---@class Workspace
---@field documents Document[]
---@field current Document?
---@field disk_revision integer Counts the times that files have changed.
local workspace = { documents = {}, disk_revision = 0 }

---@type table<string, Document|false> Templates by the name asked for, whether open or not.
local templates = {}
---@type table<AssetKind, string[]>
local listings = {}

local function forget_disk()
    templates, listings = {}, {}
    workspace.disk_revision = workspace.disk_revision + 1
end

---A value that differs whenever a document or a file does.
---@return string
function workspace.version()
    local parts = { workspace.disk_revision }
    for i, document in ipairs(workspace.documents) do
        parts[i + 1] = document.revision
    end
    return table.concat(parts, " ")
end

---@param path string?
---@return Document?
local function open_at(path)
    for _, document in ipairs(workspace.documents) do
        if document.path == path then return document end
    end
    return nil
end

---@param kind "scene"|"template"
---@param name string
---@return Document?
---@return string? problem
function workspace.open(kind, name)
    local document = open_at((native.find_asset(kind, name)))
    if not document then
        local problem
        document, problem = Document.open(kind, name)
        if not document then return nil, problem end
        table.insert(workspace.documents, document)
        templates = {}
    end
    workspace.current = document
    return document
end

---@param document Document
function workspace.close(document)
    local documents = workspace.documents
    for i = #documents, 1, -1 do
        if documents[i] == document then
            table.remove(documents, i)
            if workspace.current == document then
                workspace.current = documents[math.min(i, #documents)]
            end
        end
    end
    forget_disk()
end

---@param name string
---@return table? root As edited, if it is open.
function workspace.template(name)
    if templates[name] == nil then
        templates[name] = open_at((native.find_asset("template", name)))
            or Document.open("template", name)
            or false
    end
    return templates[name] and templates[name].root or nil
end

---@param kind AssetKind
---@return string[]
function workspace.names(kind)
    listings[kind] = listings[kind] or native.list_assets(kind)
    return listings[kind]
end

---@return Document[]
function workspace.unsaved()
    local unsaved = {}
    for _, document in ipairs(workspace.documents) do
        if document:is_dirty() then table.insert(unsaved, document) end
    end
    return unsaved
end

---What a run of the game is to read in place of files.
---@return table<string, string>
function workspace.overrides()
    local texts = {}
    for _, document in ipairs(workspace.unsaved()) do
        texts[document.path] = document.text
    end
    return texts
end

---Never replaces a file.
---@param path string
---@param text string
---@return boolean?
---@return string? problem
function workspace.create(path, text)
    if native.read_file(path) then return nil, path .. " exists already" end
    local written, problem = native.write_file(path, text)
    forget_disk()
    return written, problem
end

---Catches up with other programs. A document with no unsaved edits follows its file.
---@return string[] paths Those that changed, but for the editor's own saves.
function workspace.poll()
    local changed = {}
    for _, path in ipairs(native.take_changed_files()) do
        local document = open_at(path)
        if not document or document:is_outdated() then table.insert(changed, path) end
        if document and not document:is_dirty() then document:reload() end
    end
    if #changed > 0 then forget_disk() end
    return changed
end

return workspace
