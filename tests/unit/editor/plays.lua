local helpers = ...
local LiveStage = require("stages.live")
local Play = require("run.play")
local log = require("run.log")
local native = require("native")
local saved_test = require("run.saved_test")
local equal = helpers.equal

local COUNTER = [[
    Counter = { count = 0, stride = 1, luck = 0 }
    function Counter:OnUpdate()
        self.count, self.luck = self.count + self.stride * %d, self.luck + math.random(1000)
        io.open("progress.txt", "w"):write(self.count):close()
        Application.Sleep(60000)
    end
]]
helpers.write("component_types/Counter.lua", COUNTER:format(1))
local function scene_of(type_name)
    return ('{ "actors": [{ "name": "it", "components": { "c": { "type": "%s" } } }] }'):format(
        type_name
    )
end
helpers.write("scenes/count.scene", scene_of("Counter"))

local play = assert(Play.new("count", {}))
local stage = LiveStage.new(play)
local function settle()
    while play.target do
        play:update()
    end
    return stage:components(stage:nodes()[1])[1]
end
local function go(frame)
    while play.length < frame and play.status.running do
        play:seek(frame)
        settle()
    end
    play:seek(frame)
    return settle()
end

local luck = go(10).own.luck
equal(go(20).own.count, 20)
equal(go(10).own.luck, luck)

-- A live edit belongs to its frame, through going back, new code and undo.
stage:change(
    "Set",
    { { node = stage:nodes()[1], component = go(10), name = "stride", value = 5 } }
)
equal(go(20).own.count, 60)
equal(go(9).own.stride, nil)
equal(go(12).own.count, 20)
native.write_file("component_types/Counter.lua", COUNTER:format(2))
play:replay()
equal(settle().own.count, 40)
stage:undo()
equal(settle().own.count, 24)
stage:redo()
equal(settle().own.count, 40)

-- Code that does not get as far costs neither the frame nor the play.
for _, slip in ipairs({ "Counter = =", "Counter = { OnUpdate = Application.Quit }" }) do
    native.write_file("component_types/Counter.lua", slip)
    play:replay()
    while play.target do
        play:update()
    end
    native.write_file("component_types/Counter.lua", COUNTER:format(2))
    play:replay()
    equal(settle().own.count, 40)
end

-- Going on from an earlier frame forgets what came after.
go(5)
play:resume()
play:pause()
equal(play.length, 5)
equal(go(12).own.count, 24)

-- A test cannot make an edit again across a restart, which would end its function.
stage:evaluate("Application.Restart()")
equal(saved_test.obstacle(stage), nil)
equal(go(14).own.count, 4)
helpers.contains(saved_test.obstacle(stage), "has restarted since a live edit")
stage:undo()
equal(go(12).own.count, 24)

-- The game may quit, and be gone back into.
stage:evaluate("Application.Quit()")
assert(not play.status.running)
equal(go(11).own.count, 22)
play:close()

-- None of these takes the editor down, in a preview or in a play.
local FAULTS = {
    Endless = { "function Endless:OnStart() while true do end end", "endless loop" },
    Failing = { "function Failing:OnUpdate() error('oops') end", "oops" },
    Unfinished = { "function Unfinished(", "Unfinished.lua:1" },
    Quitting = { "function Quitting:OnStart() Application.Quit() end" },
    Leaving = { "function Leaving:OnStart() Scene.Load('count') Actor.Instantiate('Empty') end" },
}
helpers.write(
    "actor_templates/Empty.template",
    '{ "components": { "t": { "type": "Transform" } } }'
)
for name, fault in pairs(FAULTS) do
    helpers.write(("component_types/%s.lua"):format(name), name .. " = {} " .. fault[1])
    local editing = helpers.stage(scene_of(name))
    equal(editing:nodes()[1].name, "it")
    play = assert(Play.new(editing.document.name, {}))
    play:seek(1)
    while play.target do
        play:update()
    end
    if fault[2] then
        helpers.contains(editing:problem(), fault[2])
        helpers.contains(play.problem, fault[2])
    else
        assert(editing:status().running and not editing:problem())
        equal(editing:status().scene, editing.document.name)
    end
    play:close()
end
helpers.contains(helpers.stage('{ "actors": [ { "name" } ] }'):problem(), ".scene:1:")

-- The prompt shows values, and a slip there is only a line in the log.
local editing = helpers.stage(scene_of("Counter"))
editing:select(editing:nodes())
for code, printed in pairs({
    ["actor:GetName(), 1 + 1"] = "it    2",
    ["{ 1, { a = 0.5 } }"] = '[1,{"a":0.5}]',
    ["x = = 1"] = "prompt:1",
}) do
    editing:evaluate(code)
    helpers.contains(log.lines[#log.lines].text, printed)
end
