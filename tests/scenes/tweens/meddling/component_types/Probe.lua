Probe = {}

local targets, tweens, waiting, callbacks, budget = {}, {}, 0, 0, 0
local alive = setmetatable({}, { __mode = "k" })
local meddle

local function pick(list)
    return list[math.random(#list)]
end

local function new_target()
    local actor = math.random(2) == 1 and Actor.Instantiate("Thing")
    local target = actor and actor:GetComponent("Transform") or { x = 0, y = 0 }
    alive[target] = true
    return target
end

local function make(depth)
    local options = { delay = pick({ 0, 0.03 }), loops = math.random(2), yoyo = math.random(3) == 1,
                      on_end = meddle, on_update = math.random(4) == 1 and meddle or nil }
    if depth < 2 and math.random(3) == 1 then
        return Tween.Sequence({ make(depth + 1), meddle, { 0.01, make(depth + 1) } }, options)
    end
    local goals = { x = math.random(9), y = pick({ 1, 2 }) == 1 and 3 or nil }
    return Tween[pick({ "To", "From", "By" })](pick(targets), pick({ 0, 0.05 }), goals, options)
end

local ACTIONS = {
    function() tweens[math.random(#tweens)] = make(0) end,
    function() pick(tweens):Stop() end,
    function() pick(tweens):Finish() end,
    function() pick(tweens):Detach() end,
    function() pcall(Tween.Sequence, { pick(tweens), pick(tweens) }) end,
    function() Tween.Stop(pick(targets), pick({ "x", "y" })) end,
    function()
        local place = math.random(#targets)
        if targets[place].actor then Actor.Destroy(targets[place].actor) end
        targets[place] = new_target()
    end,
    function()
        Actor.Find("probe"):StartCoroutine(function()
            waiting = waiting + 1
            pick(tweens):Wait()
            waiting = waiting - 1
            meddle()
        end)
    end,
}

function meddle()
    callbacks, budget = callbacks + 1, budget - 1
    if budget > 0 then ACTIONS[math.max(math.random(-3, #ACTIONS), 1)]() end
end

function Probe:OnStart()
    math.randomseed(1)
    for i = 1, 60 do targets[i] = new_target() end
    for i = 1, 20 do tweens[i] = make(0) end
end

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    budget = frame < 80 and 200 or 0
    for _ = 1, 20 do meddle() end
    if frame == 100 then Time.SetScale(100) end
    if frame == 190 then
        for _, actor in ipairs(Actor.FindAll("thing")) do Actor.Destroy(actor) end
        targets, tweens = nil, nil
    end
    collectgarbage()
    if frame == 199 then print(callbacks > 6000, waiting, (next(alive))) end
end
