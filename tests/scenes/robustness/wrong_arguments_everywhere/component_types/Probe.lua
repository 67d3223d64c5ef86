Probe = {}

local function ignore() end

local function odd_values(gone)
    local spare = Actor.Instantiate("Spare")
    local hostile = { __index = error, __newindex = error, __tostring = error, __eq = error }
    return table.pack(nil, true, false, 0, -1, 1.5, 0 / 0, 1 / 0, -1 / 0, 1e30, math.maxinteger,
        math.mininteger, "", "x", "%s%n", "a\0b", "\xff\xc3", "../..", ("x"):rep(5000), {},
        { x = {} }, setmetatable({}, hostile), ignore, coroutine.create(ignore), io.stdout,
        Vector2(), spare, spare:GetComponent("Part"), gone, gone:GetComponent("Part"))
end

-- Each function with good arguments. Left out: what prints, blocks, quits or opens a browser.
local function good_calls()
    local actor, v = Actor.Instantiate("Spare"), Vector2(1, 2)
    local part = actor:GetComponent("Part")
    return {
        { Application.GetFrame }, { Application.SetFullscreen, false },
        { Actor.Find, "spare" }, { Actor.FindAll, "spare" }, { Actor.Instantiate, "Spare" },
        { actor.GetName, actor }, { actor.GetID, actor }, { actor.GetComponent, actor, "Part" },
        { actor.GetComponents, actor, "Part" }, { actor.GetComponentByKey, actor, "1" },
        { actor.AddComponent, actor, "Part" }, { actor.RemoveComponent, actor, part },
        { Scene.GetCurrent }, { Scene.DontDestroy, actor }, { Scene.Load, "main" },
        { Event.Subscribe, "a", part, ignore }, { Event.Unsubscribe, "b", part, ignore },
        { Event.Publish, "c", 1 }, { Actor.Destroy, actor },
        { Camera.SetPosition, 0, 0 }, { Camera.SetZoom, 1 }, { Camera.GetZoom },
        { Camera.GetPositionX }, { Camera.GetPositionY },
        { Audio.Play, 0, "beep", false }, { Audio.Halt, 0 }, { Audio.SetVolume, 0, 64 },
        { Input.GetKey, "a" }, { Input.GetKeyDown, "a" }, { Input.GetKeyUp, "a" },
        { Input.GetMouseButton, 1 }, { Input.GetMouseButtonDown, 1 }, { Input.GetMouseButtonUp, 1 },
        { Input.GetMousePosition }, { Input.GetMouseScrollDelta },
        { Input.HideCursor }, { Input.ShowCursor },
        { Image.Draw, "dot", 0, 0 }, { Image.DrawUI, "dot", 0, 0 },
        { Image.DrawEx, "dot", 0, 0, 0, 1, 1, 0.5, 0.5, 255, 255, 255, 255, 0 },
        { Image.DrawUIEx, "dot", 0, 0, 255, 255, 255, 255, 0 },
        { Image.DrawPixel, 0, 0, 0, 0, 0, 255 },
        { Text.Draw, "hi", 0, 0, "default", 16, 0, 0, 0, 255 },
        { Vector2, 1, 2 }, { Vector2.Distance, v, v }, { Vector2.Dot, v, v },
        { v.Length, v }, { v.Normalize, v },
        { function(a, b) return a + b end, v, v }, { function(a, b) return a - b end, v, v },
        { function(a, b) return a * b end, v, 2 }, { function(a, b) return a / b end, v, 2 },
        { function(key, value) v[key] = value end, "x", 1 },
        { function(key) return v[key], actor[key] end, "x" },
    }
end

local function abuse(call, values)
    for place = 2, #call + 1 do
        pcall(table.unpack(call, 1, place - 1))
        for i = 1, values.n do
            local changed = { table.unpack(call) }
            changed[place] = values[i]
            pcall(table.unpack(changed, 1, math.max(#call, place)))
        end
    end
end

function Probe:OnStart()
    if Application.GetFrame() > 0 then return end
    self.gone = Actor.Find("spare")
    Actor.Destroy(self.gone)
end

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    if frame == 1 then
        for _, call in ipairs(good_calls()) do
            call[1](table.unpack(call, 2))
            abuse(call, odd_values(self.gone))
        end
    end
    Image.DrawPixel(0, 0, 0, 255, 0, 255)
    print("alive", frame)
end
