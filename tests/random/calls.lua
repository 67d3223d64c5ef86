-- Calls every target with random arguments, from every place in which a script can run.
--
-- Nothing here knows a signature. Arguments that were refused are mended where the error points,
-- and those that were accepted are remembered and varied, so the calls get past the first checks.
local harness = require("harness")
local targets = require("targets")
local values = require("values")
local pick, random = values.pick, math.random

local CALLS_PER_PHASE, MEDDLING_PER_FRAME, MOST_REMEMBERED = 12, 120, 6
local FRAMES_PER_SEASON = 15
local meddling_left, turn, quitting, total = 0, 0, false, 0

-- The targets in use. With all of them at once, no scene would last long enough to get anywhere.
local season = targets

local function change_season()
    local share, favourite = pick({ 0.05, 0.2, 0.5 }), pick(targets).name:match("^%w+")
    season = { pick(targets) }
    for _, target in ipairs(targets) do
        local copies = target.name:match("^%w+") == favourite and 5 or random() < share and 1 or 0
        for _ = 1, copies do season[#season + 1] = target end
    end
    collectgarbage(random(4) == 1 and "generational" or "incremental")
    collectgarbage("setpause", pick({ 100, 200 }))
    Camera.SetPosition(0, 0)
    Camera.SetZoom(1)
    Physics.SetGravity(0, 9.8)
end

-- Now and then Lua's memory runs out part of the way through a call.
local function protected_call(...)
    if random(150) > 1 then return pcall(...) end
    return harness.call_with_memory(random(0, 1 << random(4, 12)), ...)
end

local function keep(value)
    if type(value) == "userdata" then targets.meet(value) end
    if type(value) == "userdata" or type(value) == "table" then values.keep(value) end
end

local function show(value, depth)
    if type(value) == "string" then return ("%q"):format(value:sub(1, 40)) end
    if type(value) == "number" or type(value) == "boolean" then return tostring(value) end
    if type(value) ~= "table" or depth == 2 then return values.class_of(value) end
    local fields = {}
    for key, field in next, value do
        fields[#fields + 1] = show(key, 2) .. "=" .. show(field, (depth or 0) + 1)
    end
    return (getmetatable(value) and "meta{" or "{") .. table.concat(fields, ", ") .. "}"
end

local function trace(target, arguments)
    local shown = {}
    for i = 1, arguments.n do shown[i] = show(arguments[i]) end
    print(("%d %s(%s)"):format(Application.GetFrame(), target.name, table.concat(shown, ", ")))
end

local function vary(target, old)
    local arguments = table.pack(table.unpack(old, 1, old.n))
    local first = target.class and 2 or 1
    if target.class then arguments[1] = values.kept(target.class) end
    local place = random(first, math.max(first, math.min(old.n + 1, 14)))
    local roll = random(12)
    if target.edges then
        place = 2
        arguments[2] = roll <= 4 and pick(target.edges) or arguments[2]
    end
    if roll == 12 then
        place = target.edges and place or random(place)
        arguments[place] = values.any(target.words)
    elseif roll > 4 then
        arguments[place] = values.near(arguments[place], target.words)
    elseif place > old.n and not target.edges then
        arguments[place] = roll > 2 and {} or values.number()
    end
    arguments.n = math.max(arguments.n, place)
    return arguments
end

local function mend(target, old, message)
    local arguments = table.pack(table.unpack(old, 1, old.n))
    local first = target.class and 2 or 1
    local place = tonumber(message:match("bad argument #(%d+)"))
        or random(first, math.max(first, math.min(old.n + 1, 4)))
    if target.edges then place = 2 end
    arguments[place] = values.quoted_in(message)
    if not arguments[place] or random(2) == 1 then
        arguments[place] = values.wanted_by(message, target.words)
    end
    if target.class then arguments[1] = values.kept(target.class) end
    arguments.n = math.max(arguments.n, place)
    return arguments
end

local function attempt(target, arguments)
    if quitting then Application.Quit() end
    if harness.trace then trace(target, arguments) end
    target.calls, total = target.calls + 1, total + 1
    local results = table.pack(protected_call(target.call, table.unpack(arguments, 1, arguments.n)))
    if not results[1] then return false, type(results[2]) == "string" and results[2] or "" end
    for i = 2, results.n do keep(results[i]) end
    local accepted = target.accepted
    accepted[#accepted < MOST_REMEMBERED and #accepted + 1 or random(2, #accepted)] = arguments
    return true
end

local function exercise(target)
    local known = target.accepted[1] and pick(target.accepted)
    local arguments = known and vary(target, known) or target.refused or vary(target, { n = 0 })
    for _ = 1, known and 2 or 20 do
        local ok, message = attempt(target, arguments)
        if ok then return end
        target.waits = target.waits or message:find("StartCoroutine", 1, true) ~= nil
        arguments = mend(target, arguments, message)
    end
    target.refused = random(3) > 1 and arguments or nil
end

function values.meddle()
    if meddling_left == 0 then return end
    meddling_left = meddling_left - 1
    exercise(pick(season))
end

local FINALIZED = { __gc = function() values.meddle() end }

local function directly(target)
    exercise(target)
end

local function in_routine(target)
    local actor = values.kept("Actor")
    pcall(actor.StartCoroutine, actor, exercise, target)
end

local PLACES = {
    directly, directly, directly, directly, directly, directly, in_routine,
    function(target) coroutine.wrap(exercise)(target) end,
    function(target) pcall(Timer.After, 0, exercise, target) end,
    function(target)
        local _ <close> = setmetatable({}, { __close = function() exercise(target) end })
    end,
    function(target)
        for _ = 1, 2 do setmetatable({}, FINALIZED) end
        exercise(target)
    end,
}

local Part = _G.Part
for _, name in ipairs(harness.callbacks) do
    Part[name] = function(self, argument)
        keep(self)
        keep(argument)
        if random(name:find("Update") and 8 or 1) == 1 then values.meddle() end
    end
end

local TYPES = values.sorted_keys(harness.native_types)

-- Random calls destroy more than they build.
local function restock(added_types)
    local actor = Actor.Instantiate(random(3) == 1 and "family" or "thing")
    keep(actor)
    for _, name in ipairs(added_types) do keep(actor:AddComponent(name)) end
    for _, name in ipairs(TYPES) do keep(actor:GetComponent(name)) end
    Event.Subscribe("thing", actor:GetComponent("Part"), values.callback())
    local crowd = Actor.FindAll(actor:GetName())
    if #crowd > 10 then Actor.Destroy(crowd[1]) end
end

restock(TYPES)
keep(Vector2())

Application.AddTask("frame_start", function()
    local frame = Application.GetFrame()
    if frame > FRAMES_PER_SEASON and frame % FRAMES_PER_SEASON == 0 then change_season() end
    meddling_left = MEDDLING_PER_FRAME
    pcall(restock, { pick(TYPES), pick(TYPES) })
    if random(4) == 1 then Time.Resume() end
    if random(8) == 1 then Time.SetScale(1) end
    if random(16) == 1 then collectgarbage() end
end)

for _, phase in ipairs(harness.phases) do
    Application.AddTask(phase, function()
        for _ = 1, CALLS_PER_PHASE do
            -- At first they go in turn, so that none is missed.
            turn = turn + 1
            local target = season == targets and targets[turn % #targets + 1] or pick(season)
            local place = target.waits and random(4) > 1 and in_routine or pick(PLACES)
            place(target)
        end
    end)
end

-- A run in which most calls were refused would prove little.
return function()
    local never_accepted = {}
    for _, target in ipairs(targets) do
        if not target.accepted[1] then never_accepted[#never_accepted + 1] = target.name end
    end
    print(("%d calls of %d targets; never accepted: %s")
        :format(total, #targets, table.concat(never_accepted, " ")))
    if #targets < 400 or #never_accepted > #targets / 10 then harness.fail("too little was run") end
    quitting = true
end
