---@meta
-- The keyboard, the mouse, gamepads and actions.

---@alias troupe.Key string
---| "up"
---| "down"
---| "left"
---| "right"
---| "space"
---| "return"
---| "escape"
---| "tab"
---| "backspace"
---| "delete"
---| "insert"
---| "home"
---| "end"
---| "pageup"
---| "pagedown"
---| "lshift"
---| "rshift"
---| "lctrl"
---| "rctrl"
---| "lalt"
---| "ralt"

---@alias troupe.PadButton string
---| "a"
---| "b"
---| "x"
---| "y"
---| "back"
---| "guide"
---| "start"
---| "dpad_up"
---| "dpad_down"
---| "dpad_left"
---| "dpad_right"
---| "left_shoulder"
---| "right_shoulder"
---| "left_stick"
---| "right_stick"
---| "left_trigger"
---| "right_trigger"

---@alias troupe.PadAxis string
---| "left_x"
---| "left_y"
---| "right_x"
---| "right_y"
---| "left_trigger"
---| "right_trigger"

---@class troupe.Input
Input = {}

---Whether it is down, the frame of the press included.
---@param key troupe.Key
---@return boolean
function Input.GetKey(key) end

---Whether it was pressed in this frame. Auto-repeat does not count.
---@param key troupe.Key
---@return boolean
function Input.GetKeyDown(key) end

---Whether it was released in this frame.
---@param key troupe.Key
---@return boolean
function Input.GetKeyUp(key) end

---Whether it is down, the frame of the press included.
---@param button integer
---@return boolean
function Input.GetMouseButton(button) end

---Whether it was pressed in this frame.
---@param button integer
---@return boolean
function Input.GetMouseButtonDown(button) end

---Whether it was released in this frame.
---@param button integer
---@return boolean
function Input.GetMouseButtonUp(button) end

---A `Vector2` in the game's pixels, whatever the window's size and the camera. It is (0, 0) until
---the mouse moves.
---@return Vector2
function Input.GetMousePosition() end

---How far the wheel turned in this frame. Away from the player is positive.
---@return number
function Input.GetMouseScrollDelta() end

---Hides the pointer over the window.
function Input.HideCursor() end

---Shows the pointer again.
function Input.ShowCursor() end

---Whether it is down, the frame of the press included.
---@param pad integer
---@param button troupe.PadButton
---@return boolean
---@overload fun(button: troupe.PadButton, pad?: integer): boolean
function Input.GetControllerButton(pad, button) end

---Whether it was pressed in this frame.
---@param pad integer
---@param button troupe.PadButton
---@return boolean
---@overload fun(button: troupe.PadButton, pad?: integer): boolean
function Input.GetControllerButtonDown(pad, button) end

---Whether it was released in this frame.
---@param pad integer
---@param button troupe.PadButton
---@return boolean
---@overload fun(button: troupe.PadButton, pad?: integer): boolean
function Input.GetControllerButtonUp(pad, button) end

---A stick from -1 (left, up) to 1, or a trigger from 0 to 1.
---@param pad integer
---@param axis troupe.PadAxis
---@return number
---@overload fun(axis: troupe.PadAxis, pad?: integer): number
function Input.GetControllerAxis(pad, axis) end

---`GetControllerButton`, unless the game has an [action](#actions-and-axes) of that name.
---@param name troupe.PadButton
---@param pad? integer
---@return boolean
---@overload fun(pad: integer, button: troupe.PadButton): boolean
function Input.GetButton(name, pad) end

---`GetControllerButtonDown`, unless the game has an action of that name.
---@param name troupe.PadButton
---@param pad? integer
---@return boolean
---@overload fun(pad: integer, button: troupe.PadButton): boolean
function Input.GetButtonDown(name, pad) end

---`GetControllerButtonUp`, unless the game has an action of that name.
---@param name troupe.PadButton
---@param pad? integer
---@return boolean
---@overload fun(pad: integer, button: troupe.PadButton): boolean
function Input.GetButtonUp(name, pad) end

---Whether it is plugged in.
---@param pad? integer
---@return boolean
function Input.IsControllerConnected(pad) end

---Whether it is plugged in.
---@param pad? integer
---@return boolean
function Input.ControllerConnected(pad) end

---Runs the slow and the fast motor at strengths from 0 to 1, in place of any earlier call. Zeros
---stop them. `high` defaults to `low`, and `seconds` to 0.25, with 65 the most. With four
---arguments, the first is the pad.
---@param low number
---@param high? number
---@param seconds? number
---@overload fun(pad: integer, low: number, high: number, seconds: number)
function Input.SetVibration(low, high, seconds) end

---Sets the dead zones of all pads from the next frame on, each from 0 to 0.9. Without `trigger`,
---that one stays.
---@param stick number
---@param trigger? number
function Input.SetDeadZone(stick, trigger) end

---Both dead zones.
---@return number, number
function Input.GetDeadZone() end

---Whether any of its bindings is down.
---@param action string
---@param pad? integer
---@return boolean
function Input.GetAction(action, pad) end

---Whether the first of its bindings was pressed in this frame.
---@param action string
---@param pad? integer
---@return boolean
function Input.GetActionDown(action, pad) end

---Whether the last of its bindings was released in this frame.
---@param action string
---@param pad? integer
---@return boolean
function Input.GetActionUp(action, pad) end

---From 0 to 1: how far its furthest binding is pushed. A key gives 1.
---@param action string
---@param pad? integer
---@return number
function Input.GetActionStrength(action, pad) end

---From -1 to 1: the strength of its positive action less that of its negative one. If the game has
---no axis of that name, as `GetControllerAxis`.
---@param axis string
---@param pad? integer
---@return number
---@overload fun(pad: integer, axis: troupe.PadAxis): number
function Input.GetAxis(axis, pad) end

---The names of the actions, in the file's order.
---@return string[]
function Input.GetActions() end

---A list of its bindings.
---@param action string
---@return string[]
function Input.GetBindings(action) end

---Replaces them with one binding or a list, and saves. A binding that is down already is not taken
---for a press.
---@param action string
---@param bindings string|string[]
---@return boolean
function Input.SetBindings(action, bindings) end

---Returns one action, or all, to the bindings in `input.config`, and saves.
---@param action? string
---@return boolean
function Input.ResetBindings(action) end

---The first key or button pressed in this frame, as a binding, and its pad; or nil.
---@return string?, integer?
function Input.GetJustPressed() end

---`"keyboard"`, `"mouse"`, or `"gamepad"` and its number: whichever had the latest press.
---@return "keyboard"|"mouse"|"gamepad" device
---@return integer? pad
function Input.GetLastDevice() end
