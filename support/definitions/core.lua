---@meta
-- Values that several parts of the API take, components, and the tables that run the game.

---@alias troupe.Vector Vector2|{ x: number, y: number }|number[]
---@alias troupe.Pair troupe.Vector|number
---@alias troupe.Color string|number[]|{ r: number, g: number, b: number, a: number? }
---@alias troupe.Box { x: number, y: number, w: number, h: number }
---@alias troupe.Area troupe.Box|number[]
---@alias troupe.Edges number|number[]|{ left: number, top: number, right: number, bottom: number }
---@alias troupe.BlendMode "alpha"|"additive"|"multiply"
---@alias troupe.Space "scene"|"ui"|"front"

---What Lua and native components both have.
---@class troupe.AnyComponent
---@field actor Actor # The actor that owns it.
---Its key. `AddComponent` makes up `"r0"`, `"r1"` and so on, counting through the whole run.
---@field key string
---`true`, unless the JSON says `false`. A default in the type's table has no effect.
---@field enabled boolean
---@field type string # The type's name, unless the type's table has a field `type` itself.

---A component written in Lua. Put `---@class Health : Component` above a type's table.
---@class Component : troupe.AnyComponent
---@field update_every? integer # Gets `OnUpdate` and `OnLateUpdate` only in every Nth frame.
local component = {}

---Once, before its first update.
function component:OnStart() end

---Every frame.
function component:OnUpdate() end

---Every frame, after all `OnUpdate` calls.
function component:OnLateUpdate() end

---When what its actor draws [comes into view](frame-order.md#the-camera-area).
function component:OnEnteredCameraArea() end

---When that leaves the view.
function component:OnExitedCameraArea() end

---When an [`Animator`](sprites.md#animator) of its actor ends a clip.
---@param clip string
function component:OnAnimationEnd(clip) end

---In place of `OnStart`, in a [restored level](saves.md#onstart-and-onrestore).
function component:OnRestore() end

---When it is removed, or its actor is destroyed or left behind by a scene change.
function component:OnDestroy() end

---A key is pressed. Auto-repeat does not count.
---@param key string
function component:OnKeyDown(key) end

---A key is released.
---@param key string
function component:OnKeyUp(key) end

---A mouse button is pressed, anywhere in the window. `x` and `y` are where, in the game's pixels.
---@param button integer
---@param x number
---@param y number
function component:OnMouseDown(button, x, y) end

---A mouse button is released, anywhere in the window.
---@param button integer
---@param x number
---@param y number
function component:OnMouseUp(button, x, y) end

---A character is typed. `text` is that one character, in UTF-8. Layout, Shift, input methods and
---auto-repeat all apply.
---@param text string
function component:OnTextInput(text) end

---Its actor's collider has begun to touch another.
---@param collision Collision
function component:OnCollisionEnter(collision) end

---The two colliders have parted.
---@param collision Collision
function component:OnCollisionExit(collision) end

---Its actor's trigger has begun to overlap another.
---@param collision Collision
function component:OnTriggerEnter(collision) end

---The two triggers have parted.
---@param collision Collision
function component:OnTriggerExit(collision) end

---@class troupe.Debug
Debug = {}

---Prints the value as `tostring` gives it, on a line of standard output. nil prints an empty line.
---@param value? any
function Debug.Log(value) end

---Prints as `Debug.Log` does, on standard error. It does not count as a script error.
---@param value? any
function Debug.LogError(value) end

---Prints a line: `pad 0: ` and then SDL's mapping of the [gamepad](input.md#gamepads), `replayed`
---or `not connected`.
---@param pad? integer
function Debug.PrintControllerMapping(pad) end

---@class troupe.Application
Application = {}

---Returns the number of the current frame, from 0.
---@return integer
function Application.GetFrame() end

---Ends the run with exit code 0. No more Lua runs, even if the call is inside `pcall` or a
---coroutine, and the frame is not drawn.
function Application.Quit() end

---Lets the frame finish, then [starts the game again](time.md#restarting).
function Application.Restart() end

---Blocks the whole game, also when headless. The lost time is not made up.
---@param milliseconds number
function Application.Sleep(milliseconds) end

---Enters or leaves fullscreen.
---@param on boolean
function Application.SetFullscreen(on) end

---Whether the window is [fullscreen](camera.md#window-scaling-and-fullscreen), whoever made it so.
---@return boolean
function Application.IsFullscreen() end

---Whether the window has the keyboard's focus. A game can pause itself when this turns false.
---@return boolean
function Application.HasFocus() end

---Opens an address in the player's browser. One that does not start with `http://` or `https://`
---only gives a warning. A headless run opens nothing, and [a flood is held
---back](sandbox.md#the-browser-and-the-terminal).
---@param url string
function Application.OpenURL(url) end

---@alias troupe.Phase
---| "frame_start"
---| "input"
---| "network"
---| "assets"
---| "scene_change"
---| "start"
---| "input_callbacks"
---| "update"
---| "timers"
---| "beats"
---| "late_update"
---| "camera"
---| "camera_area"
---| "removals"
---| "subscriptions"
---| "physics"
---| "frame_end"

---Calls `fn()` after that phase, following the tasks added before it. Adding it again does nothing.
---Returns `fn`.
---@param phase troupe.Phase
---@param fn function
---@return function
function Application.AddTask(phase, fn) end

---Removes the task from that phase at once. Given only `fn`, from all.
---@param phase troupe.Phase
---@param fn function
---@overload fun(fn: function)
function Application.RemoveTask(phase, fn) end

---@class troupe.Scene
Scene = {}

---Changes to that scene at the start of the next frame. A fault in the scene is an error at this
---call, and the current scene stays.
---@param name string
function Scene.Load(name) end

---Returns the name of the scene that is playing, with no extension.
---@return string
function Scene.GetCurrent() end

---Keeps the actor through scene changes. `Actor.Destroy` still ends it.
---@param actor Actor
function Scene.DontDestroy(actor) end

---@alias troupe.Slot string|integer

---Stores the level as it is at the call. Returns as `Save.Write` does. The option `data` is any
---value to store with it.
---@param slot troupe.Slot
---@param options? { data: any }
---@return boolean?, string?
function Scene.Save(slot, options) end

---Checks the saved level, and changes to it at the start of the next frame, as `Scene.Load` would.
---Returns `true`, with a message if it had to use the backup; or nil and a message.
---@param slot troupe.Slot
---@return boolean?, string?
function Scene.Restore(slot) end

---Whether this is an `OnStart` that runs again for a restored level.
---@return boolean
function Scene.IsRestoring() end

---@class troupe.Save
Save = {}

---`true` once the value is on the disk, or nil and a message. A value that cannot be saved is a Lua
---error.
---@param slot troupe.Slot
---@param value any
---@return boolean?, string?
function Save.Write(slot, value) end

---The slot's value, or nil if it has none. A message follows if the slot is damaged or too new.
---@param slot troupe.Slot
---@return any, string?
function Save.Read(slot) end

---A new array of the slots' names, in bytewise order. Damaged slots are listed too.
---@return string[]
function Save.List() end

---`true`, also for an empty slot, or nil and a message. The backup goes as well.
---@param slot troupe.Slot
---@return boolean?, string?
function Save.Delete(slot) end

---@class troupe.Event
Event = {}

---Has `fn(subscriber, value)` called for each event of that name, [from late in this
---frame](frame-order.md#changes-in-mid-frame) on. Subscribing twice gives two calls.
---@param name string
---@param subscriber any
---@param fn function
function Event.Subscribe(name, subscriber, fn) end

---Ends every subscription that matches all three, with the same delay.
---@param name string
---@param subscriber any
---@param fn function
function Event.Unsubscribe(name, subscriber, fn) end

---Calls the handlers now, in the order that they subscribed. All get the same value, not a copy.
---@param name string
---@param value? any
function Event.Publish(name, value) end

---@alias troupe.AssetKind "image"|"audio"|"font"|"json"|"text"|string

---@class troupe.Assets
Assets = {}

---`"unknown"` if there is no such file, `"loaded"` if it is in memory, else `"declared"`.
---@param kind troupe.AssetKind
---@param name string
---@return "unknown"|"loaded"|"declared"
function Assets.GetState(kind, name) end

---Loads it now, unless it is loaded. Until it is unloaded or reloaded, every call returns the same
---table.
---@param kind troupe.AssetKind
---@param name string
---@return any
function Assets.Load(kind, name) end

---`Load`, but reads the file again. If that fails, the old asset stays.
---@param kind troupe.AssetKind
---@param name string
---@return any
function Assets.Reload(kind, name) end

---Frees it, if it is loaded. The next use loads it again.
---@param kind troupe.AssetKind
---@param name string
function Assets.Unload(kind, name) end

---Starts on that scene's preload list, without changing scene.
---@param scene string
function Assets.Preload(scene) end

---Three values: the share of preloading that is done, from 0 to 1; the assets done; and their
---total. The share is 1 when none is waiting.
---@return number, integer, integer
function Assets.GetProgress() end

---Adds a kind.
---@param kind string
---@param definition troupe.AssetType
function Assets.RegisterType(kind, definition) end

---@class troupe.AssetType
---@field extension string # What the files' names end in. Default: required.
---@field folder? string # Where they are, inside the game. Default: `"data"`.
---Gets the file's bytes and the asset's name, and returns any value but `nil`. It may load other
---assets, but cannot wait. Default: the bytes themselves.
---@field load? (fun(contents: string, name: string): any)
