-- A toy level editor that uses every widget. This file has its menus, panes and dialog.
local inspector = require("lib.inspector")
local model = require("lib.model")
local tree = require("lib.tree")
local view = require("lib.view")

---@class Gallery : Component
---@field left number The sizes of the three outer panes, in pixels.
---@field right number
---@field bottom number
---@field tab integer
---@field theme string
---@field note string
---@field row integer
Gallery = { left = 210, right = 290, bottom = 180, tab = 1, theme = "dark", note = "", row = 1 }

local ROWS = 100000

function Gallery:MenuBar()
    UI.Menu("File", function()
        if UI.MenuItem("New group") then model.selected = model.add("Group", model.root) end
        UI.MenuItem("Save", { detail = "Ctrl+S", disabled = true })
        UI.Separator()
        if UI.MenuItem("Quit") then Application.Quit() end
    end)
    UI.Menu("View", function()
        UI.Menu("Theme", function()
            for _, theme in ipairs({ "dark", "light" }) do
                if UI.MenuItem(theme, { checked = theme == self.theme }) then
                    self.theme = theme
                    UI.SetTheme(theme)
                end
            end
        end)
        if UI.MenuItem("Clear the log") then model.log = {} end
    end)
    UI.Space()
    UI.Label("UI gallery", { text_color = "muted", padding = { 0, 0, 8, 0 } })
end

function Gallery:Log()
    UI.List(#model.log, { follow = true, row_height = 20 }, function(i) UI.Label(model.log[i]) end)
    self.note = UI.TextField(self.note, { placeholder = "Write a note", keep_focus = true })
    if UI.IsSubmitted() then
        model.say("%s", self.note)
        self.note = ""
    end
end

function Gallery:LongList()
    UI.Row(function()
        local row, changed = UI.NumberField(self.row, {
            label = "Go to", integer = true, min = 1, max = ROWS, width = 140,
        })
        if UI.Button("Jump…") then UI.OpenPopup("jump") end
        UI.Popup("jump", function()
            if UI.MenuItem("First") then row, changed = 1, true end
            if UI.MenuItem("Last") then row, changed = ROWS, true end
        end)
        if changed then UI.ScrollTo("rows", row) end
        self.row = row
    end)
    UI.List(ROWS, { id = "rows" }, function(i)
        local options = { selected = i == self.row, detail = ("%X"):format(i) }
        if UI.Selectable("Row " .. i, options) then self.row = i end
    end)
end

function Gallery:Middle()
    UI.Custom({ color = "field" }, view)
    self.bottom = UI.Splitter(self.bottom, { min = 120 })
    UI.Column({ height = self.bottom, padding = { 8, 0, 8, 8 } }, function()
        self.tab = UI.Tabs(self.tab, { "Log", "100,000 rows" })
        if self.tab == 1 then self:Log() else self:LongList() end
    end)
end

---@param thing Thing
local function ask_about_deleting(thing)
    local dismissed = UI.Modal({ title = "Delete this?" }, function()
        UI.Label(("“%s” will be gone for good."):format(thing.name), { wrap = true })
        UI.Row({ justify = "end" }, function()
            if UI.Button("Keep") then model.doomed = nil end
            if UI.Button("Delete", { color = "danger" }) then
                model.remove(thing)
                model.say("Deleted %s", thing.name)
                model.doomed = nil
            end
        end)
    end)
    if dismissed then model.doomed = nil end
end

---@param title string
---@param width number
---@return table
local function pane(title, width)
    return { title = title, width = width, flat = true, radius = 0, padding = 8 }
end

function Gallery:OnUpdate()
    UI.Column({ width = "grow", height = "grow", gap = 0, color = "panel" }, function()
        UI.Row({ padding = 3, gap = 0 }, function() self:MenuBar() end)
        UI.Separator({ height = 1 })
        UI.Row({ height = "grow", gap = 0 }, function()
            UI.Panel(pane("Things", self.left), tree)
            self.left = UI.Splitter(self.left, { min = 120, max = 320 })
            UI.Column({ width = "grow", gap = 0 }, function() self:Middle() end)
            self.right = UI.Splitter(self.right, { min = 240, max = 400 })
            local options = pane("Inspector", self.right)
            options.scroll = true
            UI.Panel(options, inspector)
        end)
    end)
    if Input.GetKeyDown("delete") and not UI.IsTyping() then model.doomed = model.selected end
    if model.doomed then ask_about_deleting(model.doomed) end
end
