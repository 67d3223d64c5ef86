---What the game has printed, and what the editor has to say.

---@class LogLine
---@field text string
---@field level "text"|"error"|"warning"|"note"|"input"
---@field source "preview"|"play"|"editor"
---@field count integer How often it came in a row.
---@field continues boolean It is more of the message before.

local log = {
    ---@type LogLine[]
    lines = {},
    revision = 0,
}

local MOST_LINES, LONGEST_LINE = 5000, 1000

---@param line string
---@return "error"|"warning"|"note"|nil
local function level_of(line)
    for _, level in ipairs({ "error", "warning", "note" }) do
        if (": " .. line):find(": " .. level .. ": ", 1, true) then return level end
    end
    return nil
end

---@param source string
---@param text string Any number of lines.
---@param level string? By default each line says its own.
function log.add(source, text, level)
    local lines = log.lines
    for line in text:gsub("\n$", ""):gmatch(text == "" and "." or "[^\n]*") do
        local last = lines[#lines]
        line = line:sub(1, LONGEST_LINE):gsub("\27%[[%d;]*m", ""):gsub("\t", "    "):gsub("%c", "")
        local continues = last ~= nil and last.level == "error" and line:find("^%s") ~= nil
        if last and last.text == line and last.source == source then
            last.count = last.count + 1
        else
            table.insert(lines, {
                text = line,
                source = source,
                count = 1,
                continues = continues,
                level = level or (continues and "error") or level_of(line) or "text",
            })
        end
        log.revision = log.revision + 1
    end
    if #lines > MOST_LINES * 1.2 then
        log.lines = table.move(lines, #lines - MOST_LINES + 1, #lines, 1, {})
    end
end

---Passes what the game printed on to the editor's own standard output.
---@param text string
function log.echo(text)
    io.stdout:write(text)
    io.stdout:flush()
end

---@param source string? All of them by default.
function log.clear(source)
    local kept = {}
    for _, line in ipairs(log.lines) do
        if source and line.source ~= source then table.insert(kept, line) end
    end
    log.lines, log.revision = kept, log.revision + 1
end

---@param text string
---@return string?
function log.first_error(text)
    for line in text:gmatch("[^\n]+") do
        if level_of(line) == "error" then return line end
    end
    return nil
end

return log
