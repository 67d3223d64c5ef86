---@meta troupe.test
-- What `require("troupe.test")` gives, under `engine test`.

---@class troupe.Test
local Test = {}

---@class troupe.TestOptions
---@field scene? string # The scene to start in. Default: the replay's, or `initial_scene`.
---@field seed? integer # For `math.random`. Default: the replay's, or that of `--seed`.
---The game time that its functions may take, counted in frames whatever the time scale or pause.
---Default: 60.
---@field max_seconds? number
---A [replay or recording](#replays-and-recordings) to play first, by its path from the test's file.
---Default: none.
---@field replay? string
---The frames to play before the function starts. The rest of a replay's input comes as the test
---goes on. Default: 0, or all of the replay.
---@field start_frame? integer
---Until then, each frame must match the recording's checksum. That is an assertion, and the
---function may be left out. Default: `false`.
---@field exact? boolean

---Declares a test. `options` may be skipped. Further functions go on [after
---restarts](#quitting-and-restarting).
---@param name string
---@param options troupe.TestOptions
---@param fn? function
---@param ... function
---@overload fun(name: string, fn: function, ...: function)
function Test.Case(name, options, fn, ...) end

---Plays that many frames, or one.
---@param frames? integer
function Test.Step(frames) end

---Plays the frames of that many seconds, at least one.
---@param seconds number
function Test.Wait(seconds) end

---Plays until `condition()` gives a true value, which it returns. It asks at once, then after each
---frame. Fails after `seconds`, by default 10, and so is an assertion.
---@param condition fun(): any
---@param seconds? number
---@return any
function Test.WaitUntil(condition, seconds) end

---Holds the control, plays that many frames or one, and releases it. To press it again, play a
---frame in between.
---@param control troupe.Key
---@param frames? integer
---@param pad? integer
function Test.Press(control, frames, pad) end

---Puts the control down, until `Test.Release`.
---@param control troupe.Key
---@param pad? integer
function Test.Hold(control, pad) end

---Lets the control go.
---@param control troupe.Key
---@param pad? integer
function Test.Release(control, pad) end

---Moves the pointer to that pixel.
---@param x number
---@param y number
function Test.MoveMouse(x, y) end

---Moves the pointer, then plays a frame with the button down and one with it up. The default is the
---left one, 1.
---@param x number
---@param y number
---@param button? integer
function Test.Click(x, y, button) end

---Types the text, which presses no keys, and plays a frame.
---@param text string
function Test.Type(text) end

---Gives any event of a [replay file](replays.md#the-file), with no frame number: `"scroll -1"`,
---`"pad_axis 0 left_x 0.6"`.
---@param event string
function Test.Send(event) end

---Asserts that the value is neither false nor nil, and returns it.
---@generic T
---@param value T?
---@param label? string
---@return T
function Test.True(value, label) end

---Asserts that the value is false or nil.
---@param value any
---@param label? string
function Test.False(value, label) end

---Asserts that they are equal. Tables are compared by their contents, and vectors by `x` and `y`.
---@param actual any
---@param expected any
---@param label? string
function Test.Equal(actual, expected, label) end

---Asserts the opposite of `Test.Equal`.
---@param actual any
---@param other any
---@param label? string
function Test.NotEqual(actual, other, label) end

---As `Test.Equal`, but numbers may be `tolerance` apart, by default 0.001. Use it for the engine's
---numbers, which are 32-bit floats.
---@param actual any
---@param expected any
---@param tolerance? number
---@param label? string
function Test.Near(actual, expected, tolerance, label) end

---Asserts that `actual < bound`.
---@param actual number
---@param bound number
---@param label? string
function Test.Less(actual, bound, label) end

---Asserts that `actual > bound`.
---@param actual number
---@param bound number
---@param label? string
function Test.Greater(actual, bound, label) end

---Returns the first component of that type on the oldest actor of that name, or with no type, the
---actor. Fails the test if there is none, but does not count as an assertion.
---@generic T
---@param name string
---@param type `T`
---@return T
---@overload fun(name: string): Actor
function Test.Find(name, type) end

---Asserts that this whole line has been on standard output, at any time in the test.
---@param line string
function Test.Printed(line) end

---Asserts that the line has not been printed.
---@param line string
function Test.NotPrinted(line) end

---Returns an array of all the lines so far.
---@return string[]
function Test.GetPrinted() end

---Asserts that the last frame has a draw that matches, and returns the first.
---@param filter string|table
---@return table
function Test.Drawn(filter) end

---Asserts that no draw of the last frame matches.
---@param filter string|table
function Test.NotDrawn(filter) end

---Returns an array of the last frame's draws that match, or of all, in drawing order.
---@param filter? string|table
---@return table[]
function Test.GetDraws(filter) end

---Asserts that the last frame looks like `tests/screenshots/NAME.png`.
---@param name string
---@param options? troupe.ScreenshotOptions
function Test.Screenshot(name, options) end

---@class troupe.ScreenshotOptions
---How far a colour channel may be off before a pixel counts as different. Default: 2.
---@field tolerance? integer
---@field max_pixels? integer # How many pixels may differ. Default: 0.

---Asserts that the game quits before the test is over. The test then ends at once, and passes.
---Only its last function can call this.
function Test.ExpectQuit() end

---Whether the game has asked to restart, and so the function must return before another frame.
---@return boolean
function Test.IsRestarting() end

return Test
