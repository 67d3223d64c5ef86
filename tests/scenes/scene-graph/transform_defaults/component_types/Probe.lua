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
    local t = self.actor:AddComponent("Transform")
    show(t.x, t.y, t.rotation, t.scale_x, t.scale_y)
    for _, value in ipairs({ 0 / 0, math.huge, 1e39, "far" }) do
        print(select(2, pcall(function() t.x = value end)):match("Transform.*"))
    end
    refused(t.SetWorldPosition, t, 0 / 0, 0)
    refused(t.SetWorldPosition, t, 0, 1e300)
    show(t.x, t.y)
end
