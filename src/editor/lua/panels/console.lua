---The log, and a prompt that runs Lua in the game.
local log = require("run.log")
local native = require("native")
local style = require("style")
local widgets = require("panels.widgets")

local console = {}

local COLORS = {
    text = "text",
    error = "#f58a8d",
    warning = "warning",
    note = "muted",
    input = style.overridden,
}

local search, only_problems, line = "", false, ""
local history, recalled = {}, 1 ---@type string[], integer
local filtered, filtered_for = {}, "" ---@type LogLine[], string
local field_count = 0

---@return LogLine[]
local function shown_lines()
    if search == "" and not only_problems then return log.lines end
    local version = ("%d %s %s"):format(log.revision, only_problems, search)
    if version == filtered_for then return filtered end
    filtered, filtered_for = {}, version
    for _, entry in ipairs(log.lines) do
        local is_problem = entry.level == "error" or entry.level == "warning"
        if (is_problem or not only_problems) and widgets.matches(entry.text, search) then
            table.insert(filtered, entry)
        end
    end
    return filtered
end

local function show_bar()
    local problems = 0
    for _, entry in ipairs(log.lines) do
        if (entry.level == "error" and not entry.continues) or entry.level == "warning" then
            problems = problems + 1
        end
    end
    UI.Label("Log")
    UI.Space()
    search =
        UI.TextField(search, { id = "log search", placeholder = "Filter", width = style.px(150) })
    local clicked = UI.Button(problems == 1 and "1 problem" or problems .. " problems", {
        id = "problems",
        flat = true,
        focusable = false,
        selected = only_problems,
        text_color = problems > 0 and COLORS.error or "muted",
        tooltip = "Show only errors and warnings",
    })
    if clicked then only_problems = not only_problems end
    if UI.Button("Clear", { flat = true, focusable = false }) then log.clear() end
end

---@param lines LogLine[]
---@param entry LogLine
local function show_line(lines, entry)
    UI.Label(entry.text, {
        width = "grow",
        text_color = COLORS[entry.level],
        tooltip = #entry.text > 90 and entry.text or nil,
    })
    UI.ContextMenu(function()
        if UI.MenuItem("Copy this line") then native.set_clipboard(entry.text) end
        if UI.MenuItem("Copy all") then
            local texts = {}
            for i, each in ipairs(lines) do
                texts[i] = each.text
            end
            native.set_clipboard(table.concat(texts, "\n"))
        end
    end)
    if entry.count > 1 then UI.Label("×" .. entry.count, { text_color = "muted" }) end
end

---A field that is being edited keeps its own text, so a line from the history gets a new field.
---@param step integer
local function recall(step)
    recalled = math.max(1, math.min(recalled + step, #history + 1))
    line, field_count = history[recalled] or "", field_count + 1
    UI.SetFocus("prompt")
end

---@param stage Stage?
local function show_prompt(stage)
    local placeholder = ("Lua in the %s. `actor` is the selected one"):format(
        stage and stage.live and "running game" or "preview"
    )
    line = UI.TextField(
        line,
        { id = "prompt", placeholder = placeholder, keep_focus = true, disabled = not stage }
    )
    local key = UI.IsFocused() and native.pressed_key()
    if stage and UI.IsSubmitted() and line:find("%S") then
        log.add("editor", "> " .. line, "input")
        stage:evaluate(line)
        if history[#history] ~= line then table.insert(history, line) end
        line, recalled = "", #history + 1
        UI.ScrollTo("log", math.huge)
    elseif key == "up" or key == "down" then
        recall(key == "up" and -1 or 1)
    end
end

---@param stage Stage?
function console.show(stage)
    local px, lines = style.px, shown_lines()
    widgets.bar("log bar", show_bar)
    local options = {
        id = "log",
        follow = true,
        row_height = px(17),
        gap = 0,
        padding = { px(8), px(3), px(8), 0 },
    }
    UI.List(#lines, options, function(i)
        show_line(lines, lines[i])
    end)
    UI.Row({ id = "prompt " .. field_count, padding = px(4) }, function()
        show_prompt(stage)
    end)
end

return console
