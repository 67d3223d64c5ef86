---Writes a play, up to its present frame, as a test for `engine test`.
local json = require("model.json")
local native = require("native")
local outline = require("model.outline")
local workspace = require("model.workspace")

local saved_test = {}

local MOST_NAMES, MOST_FIELDS = 30, 40
local USUAL_SECONDS = 60 -- That a test's function may take, unless it asks for more.

local FORM = [[
local Test = require("troupe.test")
%s
Test.Case(%s, { %s }, function()
    %s
end)
]]

local EDIT_FUNCTION = [[

-- Makes a live edit again, with the actor that was selected for it.
local function live_edit(name, id, change)
    for _, actor in ipairs(Actor.FindAll(name)) do
        if actor:GetID() == id then return change(actor) end
    end
    change(nil)
end
]]

local ADVICE = "-- The play is over. Keep what matters, and add what else must be true by now."

---Why a test would not repeat this play, if it would not.
---@param stage LiveStage
---@return string?
function saved_test.obstacle(stage)
    local play = stage.play
    if play.target or not play.status.running then
        return "Go back to a frame in which the game runs."
    end
    local first_edit, restart = play:edits_so_far()[1], play.status.run_began
    if first_edit and restart > 0 and first_edit.frame <= restart then
        return "The game has restarted since a live edit, which would end the test's function. "
            .. "Go back to before the restart, or undo the edit."
    end
    if #workspace.unsaved() > 0 then
        return "A test reads the game's files. Save your edits first."
    end
    if play.outdated then
        return "Files have changed since this play. Replay it first, with F7."
    end
    return nil
end

---As at the prompt, a line may be an expression, and may have failed halfway.
---@param line LiveLine
---@param lines string[]
local function repeat_line(line, lines)
    local code = load("return " .. line.code) and "return " .. line.code or line.code
    if not load(code) then return end
    local actor = line.actor
    local who = actor and ("%s, %d, "):format(json.to_lua(actor.name), actor.id) or '"", nil, '
    local call = line.failed and "pcall(live_edit, " or "live_edit("
    table.insert(lines, call .. who .. "function(actor)")
    table.insert(lines, "    " .. code)
    table.insert(lines, "end)")
end

---The function starts at the first edit, and the rest of the replay's input comes as it steps.
---@param edits LiveEdit[]
---@param last_frame integer
---@param lines string[]
local function repeat_edits(edits, last_frame, lines)
    for i, edit in ipairs(edits) do
        table.insert(lines, ("-- Frame %d: %s"):format(edit.frame, edit.label:gsub("%c", " ")))
        for _, line in ipairs(edit.lines) do
            repeat_line(line, lines)
        end
        local frames = (edits[i + 1] and edits[i + 1].frame or last_frame) - edit.frame
        if frames > 0 then table.insert(lines, ("Test.Step(%d)"):format(frames)) end
    end
end

---@param name string
---@param first_edit LiveEdit?
---@param status SessionStatus
---@return string
local function options_for(name, first_edit, status)
    local options = "replay = " .. json.to_lua(name:match("[^/]*$") .. ".replay")
    if not first_edit then return options end
    options = ("%s, start_frame = %d"):format(options, first_edit.frame)
    local seconds = (status.frame - first_edit.frame) // status.rate
    if seconds < USUAL_SECONDS / 2 then return options end
    return ("%s, max_seconds = %d"):format(options, seconds + USUAL_SECONDS)
end

---@param stage LiveStage
---@param lines string[]
local function expect_counts(stage, lines)
    local counts, names = {}, {}
    for _, node in ipairs(stage:nodes()) do
        if not counts[node.name] and node.name ~= "" then table.insert(names, node.name) end
        counts[node.name] = (counts[node.name] or 0) + 1
    end
    for i = 1, math.min(#names, MOST_NAMES) do
        table.insert(
            lines,
            ("Test.Equal(#Actor.FindAll(%s), %d)"):format(json.to_lua(names[i]), counts[names[i]])
        )
    end
end

---@param name string
---@return string
local function field_access(name)
    local is_word = name:find("^[%a_][%w_]*$") and load("return _." .. name)
    return is_word and "." .. name or "[" .. json.to_lua(name) .. "]"
end

---@param component ComponentView
---@return string[]
local function field_checks(component)
    local checks = {}
    for _, name in ipairs(component.names) do
        local value, field = component.own[name], "component" .. field_access(name)
        local is_pose = outline.is_body(component)
        if name == "key" or name == "type" or name == "enabled" or is_pose then value = nil end
        if math.type(value) == "float" then
            local slack = math.max(math.abs(value) * 1e-5, 1e-4)
            checks[#checks + 1] = ("Test.Near(%s, %s, %.1g)"):format(
                field,
                json.encode(value),
                slack
            )
        elseif value ~= nil and type(value) ~= "table" then
            checks[#checks + 1] = ("Test.Equal(%s, %s)"):format(field, json.to_lua(value))
        end
    end
    return checks
end

---@param stage LiveStage
---@param node Node
---@param lines string[]
local function expect_fields(stage, node, lines)
    local place = 0
    for _, other in ipairs(stage:nodes()) do
        if other.name == node.name and other.id <= node.id then place = place + 1 end
    end
    local actor = ("Actor.FindAll(%s)[%d]"):format(json.to_lua(node.name), place)
    for _, component in ipairs(stage:components(node)) do
        local checks = field_checks(component)
        if outline.is_body(component) then
            for _, axis in ipairs({ "x", "y" }) do
                checks[#checks + 1] = ("Test.Near(component:GetPosition().%s, %.4f, 0.001)"):format(
                    axis,
                    outline.value(component, axis)
                )
            end
        end
        if #checks > 0 then
            table.insert(lines, "do")
            table.insert(
                lines,
                ("    local component = %s:GetComponentByKey(%s)"):format(
                    actor,
                    json.to_lua(component.key)
                )
            )
            for i = 1, math.min(#checks, MOST_FIELDS) do
                table.insert(lines, "    " .. checks[i])
            end
            table.insert(lines, "end")
        end
    end
end

---It expects the scene, how many actors have each name, and the values of the selected ones.
---@param stage LiveStage
---@param name string
---@return string? path
---@return string? problem
function saved_test.write(stage, name)
    local play, path = stage.play, "tests/" .. name
    local edits, lines = play:edits_so_far(), {}
    repeat_edits(edits, play.status.frame, lines)
    table.insert(lines, ADVICE)
    local scene = json.to_lua(play.status.scene)
    table.insert(lines, ("Test.Equal(Scene.GetCurrent(), %s)"):format(scene))
    expect_counts(stage, lines)
    for _, node in ipairs(stage:selected()) do
        expect_fields(stage, node, lines)
    end
    local source = FORM:format(
        edits[1] and EDIT_FUNCTION or "",
        json.to_lua(name),
        options_for(name, edits[1], play.status),
        table.concat(lines, "\n    ")
    )

    if native.read_file(path .. ".lua") then return nil, path .. ".lua exists already" end
    local done, problem =
        workspace.create(path .. ".replay", play.session:replay_text(play.status.frame))
    if done then
        done, problem = workspace.create(path .. ".lua", source)
    end
    return done and path .. ".lua", problem
end

return saved_test
