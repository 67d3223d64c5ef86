-- Plays the game by its keys, and prints each press and release as a line of a replay.
local Sound = require("lib.sound")
local Test = require("troupe.test")

local Pilot = {}
local frame, held = 0, {}
local place, motor

local function set(key, is_down)
    if (held[key] or false) == is_down then return end
    held[key] = is_down
    if is_down then Test.Hold(key) else Test.Release(key) end
    print(("%d %s %s"):format(frame, is_down and "key_down" or "key_up", key))
end

local function step(way, jump, dash)
    set("left", way == -1)
    set("right", way == 1)
    set("space", jump or false)
    set("x", dash or false)
    Test.Step()
    frame = frame + 1
end

-- Calls `act` for each frame, until it returns true. A fall, or getting stuck, fails the test.
local function play(act)
    for count = 0, 900 do
        if Test.Find("level", "Level").falls > 0 then break end
        if act(count) then return end
    end
    error(("the pilot came to grief at %.1f, %.1f in frame %d"):format(place.x, place.y, frame), 3)
end

-- The way to push, so as to come to rest at x.
local function toward(x)
    local gap = x - place.x
    if math.abs(gap) < 0.12 or (gap * motor.vx > 0 and motor.vx ^ 2 / 110 > math.abs(gap)) then
        return 0
    end
    return gap < 0 and -1 or 1
end

local function is_blocked(way)
    for _, actor in ipairs(Actor.FindInRadius(place.x + way * 1.3, place.y + 0.4, 0.9)) do
        local enemy = actor:GetComponent("Enemy")
        if enemy and enemy.enabled and not enemy.is_spiky then return true end
    end
    return false
end

function Pilot.X(name)
    return Test.Find(name, "Transform").x
end

function Pilot.Y(name)
    return Test.Find(name, "Transform").y
end

function Pilot.Until(condition)
    while not condition() do step(0) end
end

function Pilot.Wait(frames)
    for _ = 1, frames do step(0) end
end

function Pilot.Press(key)
    set(key, true)
    step(0)
    set(key, false)
    step(0)
end

-- Waits for a level, and takes charge of its hero.
function Pilot.Enter(scene)
    Pilot.Until(function() return Scene.GetCurrent() == scene and not Actor.Find("curtain") end)
    place, motor = Test.Find("hero", "Transform"), Test.Find("hero", "Motor")
    print("# " .. scene)
end

-- Runs past x, and dashes through what is in the way.
function Pilot.Run(x)
    local way = x < place.x and -1 or 1
    play(function()
        if (x - place.x) * way <= 0 or not motor.enabled then return true end
        step(way, false, is_blocked(way) and not held.x)
    end)
end

function Pilot.Stand(x)
    play(function()
        if toward(x) == 0 and motor.vx == 0 and motor.ground then return true end
        step(toward(x))
    end)
end

-- Steers through the air until it lands. A goal is an x, the name of an actor, or a list of those
-- with one for each bounce. It dashes as it passes each x of `dashes`.
local function fly(goal, dashes)
    local goals = type(goal) == "table" and goal or { goal }
    local has_left, was_falling = false, false
    play(function()
        if was_falling and motor.vy < 0 and goals[2] then table.remove(goals, 1) end
        goal, was_falling = goals[1], motor.vy > 0
        has_left = has_left or not motor.ground
        if has_left and motor.ground or not motor.enabled then return true end
        local way = toward(type(goal) == "string" and Pilot.X(goal) or goal)
        local dash = dashes[1] and (place.x - dashes[1]) * way > 0 and not held.x
        step(way, true, dash)
        if dash and motor.since_dash == 0 then table.remove(dashes, 1) end
    end)
end

-- Runs to `from`, if there is one, and jumps.
function Pilot.Jump(from, goal, ...)
    if from then Pilot.Run(from) end
    if held.space then step(0) end
    fly(goal, { ... })
end

-- Runs off a ledge or onto a spring at x.
function Pilot.Glide(x, goal, ...)
    play(function()
        if not motor.ground then return true end
        step(x < place.x and -1 or 1)
    end)
    fly(goal, { ... })
end

function Pilot.Drop(x)
    set("down", true)
    Pilot.Wait(8)
    set("down", false)
    Pilot.Stand(x)
end

-- Waits for a point of the music, which comes round every `period` beats.
function Pilot.Beat(beat, period)
    play(function()
        if (Sound.Beat() - beat) % (period or 8) < 0.1 then return true end
        step(0)
    end)
end

return Pilot
