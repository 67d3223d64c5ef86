---@meta
-- Game time, timers, coroutines and tweens.

---@class troupe.Time
Time = {}

---The game seconds that this frame lasts: the time scale over `updates_per_second`, so usually
---1/60, or 0 in a pause.
---@return number
function Time.Delta() end

---The game seconds since frame 0.
---@return number
function Time.Now() end

---Begins a pause, from the next frame.
function Time.Pause() end

---Ends a pause, from the next frame.
function Time.Resume() end

---Sets the speed of game time, 0 to 100, from the next frame.
---@param scale number
function Time.SetScale(scale) end

---What was last asked for, even if it does not apply yet.
---@return boolean
function Time.IsPaused() end

---What was last asked for, even if it does not apply yet.
---@return number
function Time.GetScale() end

---Frees the actor and its present descendants from pause and scale, at once. `false` undoes it.
---@param actor Actor
---@param exempt? boolean
function Time.SetExempt(actor, exempt) end

---Whether it is exempt.
---@param actor Actor
---@return boolean
function Time.IsExempt(actor) end

---@class troupe.Timer
Timer = {}

---Calls `fn(...)` once, in the next frame at the earliest.
---@param seconds number
---@param fn function
---@param ... any
---@return troupe.Routine
function Timer.After(seconds, fn, ...) end

---Calls `fn(...)` after each period, at most once a frame. It does not drift, and an error does not
---stop it.
---@param seconds number
---@param fn function
---@param ... any
---@return troupe.Routine
function Timer.Every(seconds, fn, ...) end

---@class troupe.Wait
Wait = {}

---Goes on after `n` frames, rounded down; at least one. `coroutine.yield()` waits for one.
---@param n number
function Wait.Frames(n) end

---Goes on in the first later frame by which that much game time has passed.
---@param seconds number
function Wait.Seconds(seconds) end

---Goes on when `predicate()` gives a true value, which it returns. It asks at once, then once a
---frame.
---@param predicate fun(): any
---@return any
function Wait.Until(predicate) end

---Goes on inside the next `Event.Publish` of that name, after the subscribers and earlier waiters.
---Returns the event's value.
---@param name string
---@return any
function Wait.Event(name) end

---A timer or a coroutine.
---@class troupe.Routine
local handle = {}

---Ends the timer or coroutine. One that is running goes on to its next wait.
function handle:Stop() end

---Whether it has yet to end.
---@return boolean
function handle:IsRunning() end

---Frees it from its actor, and from that actor's exemption. Returns the handle.
---@return troupe.Routine
function handle:Detach() end

---@alias troupe.Easing "linear"
---| "in_sine"
---| "out_sine"
---| "in_out_sine"
---| "in_quad"
---| "out_quad"
---| "in_out_quad"
---| "in_cubic"
---| "out_cubic"
---| "in_out_cubic"
---| "in_quart"
---| "out_quart"
---| "in_out_quart"
---| "in_quint"
---| "out_quint"
---| "in_out_quint"
---| "in_expo"
---| "out_expo"
---| "in_out_expo"
---| "in_circ"
---| "out_circ"
---| "in_out_circ"
---| "in_back"
---| "out_back"
---| "in_out_back"
---| "in_elastic"
---| "out_elastic"
---| "in_out_elastic"
---| "in_bounce"
---| "out_bounce"
---| "in_out_bounce"

---@alias troupe.TweenTarget table|Vector2|troupe.AnyComponent

---@class troupe.Tween
Tween = {}

---Moves fields from what they are to `values`.
---@param target troupe.TweenTarget
---@param seconds number
---@param values table
---@param options? troupe.TweenOptions
---@return Tween
function Tween.To(target, seconds, values, options) end

---Sets fields to `values` at once, even with a delay, and moves them back.
---@param target troupe.TweenTarget
---@param seconds number
---@param values table
---@param options? troupe.TweenOptions
---@return Tween
function Tween.From(target, seconds, values, options) end

---Moves fields by `values`.
---@param target troupe.TweenTarget
---@param seconds number
---@param values table
---@param options? troupe.TweenOptions
---@return Tween
function Tween.By(target, seconds, values, options) end

---Plays [steps](#sequences) in turn.
---@param steps (Tween|number|function|table)[]
---@param options? troupe.TweenOptions
---@return Tween
function Tween.Sequence(steps, options) end

---Stops every tween of the target, or of one field, where it is.
---@param target troupe.TweenTarget
---@param field? string|integer
function Tween.Stop(target, field) end

---An [easing](#easings)'s value for `t` from 0 to 1.
---@param name troupe.Easing
---@param t number
---@return number
function Tween.Ease(name, t) end

---@class troupe.TweenOptions
---An [easing](#easings)'s name, or a function of `t` from 0 to 1. Not for a sequence. Default:
---`"linear"`.
---@field ease? troupe.Easing|fun(t: number): number
---Seconds before it begins, and reads its start values. Not repeated by loops. Default: 0.
---@field delay? number
---@field loops? number # How many times it plays. `math.huge` is for ever. Default: 1.
---Each loop goes there and back, so it takes twice as long and ends where it began. Default:
---`false`.
---@field yoyo? boolean
---@field on_update? function # A function called after each change. Default: none.
---A function called when it completes, but not if it is stopped. Default: none.
---@field on_end? function

---A tween or a sequence.
---@class Tween
local tween = {}

---Ends it where it is.
function tween:Stop() end

---Takes it to its end at once, with the callbacks on the way. An endless one ends with its present
---loop.
function tween:Finish() end

---Whether it has yet to end.
---@return boolean
function tween:IsRunning() end

---In a [coroutine](time.md#coroutines), waits for its end. Returns whether it completed.
---@return boolean
function tween:Wait() end

---Frees it from its actor, and from that actor's exemption. Returns the handle.
---@return Tween
function tween:Detach() end
