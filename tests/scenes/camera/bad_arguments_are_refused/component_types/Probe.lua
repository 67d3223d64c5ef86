Probe = {}

local function show(...)
    local words = {}
    for i, value in ipairs({ ... }) do
        words[i] = type(value) == "number" and ("%g"):format((value * 1000 + 0.5) // 1 / 1000)
            or tostring(value)
    end
    print(table.concat(words, " "))
end

local function refused(call, ...)
    local ok, message = pcall(call, ...)
    print(ok and "accepted" or message:match("%((.*)%)$") or message)
end

function Probe:OnUpdate()
    local hero = Actor.Find("hero")
    refused(Camera.SetRotation, 0 / 0)
    refused(Camera.Follow, self.actor)
    refused(Camera.Follow, hero, -1)
    refused(Camera.Follow, hero, 0, Vector2(0 / 0, 0))
    refused(Camera.SetBounds, 50, 50, -1, 1)
    refused(Camera.SetBounds, 50, 50, 1)
    refused(Camera.Shake, -1, 1)
    refused(Camera.Shake, 1, math.huge)
    Camera.SetZoom(0)
    refused(Camera.ScreenToWorld, 0, 0)
    show(Camera.WorldToScreen(5, 5))
    Camera.SetZoom(1)
    function self.OnUpdate() show(Camera.WorldToScreen(0, 0)) end
end
