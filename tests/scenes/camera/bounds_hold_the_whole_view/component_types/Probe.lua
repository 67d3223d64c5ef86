Probe = {}

local function show(...)
    local words = {}
    for i, value in ipairs({ ... }) do
        words[i] = type(value) == "number" and ("%g"):format((value * 1000 + 0.5) // 1 / 1000)
            or tostring(value)
    end
    print(table.concat(words, " "))
end

function Probe:OnStart()
    Camera.SetBounds(10, 20, 30, 40)
    Application.AddTask("frame_end", function()
        show(Camera.GetPositionX(), Camera.GetPositionY())
    end)
end

local STEPS = {
    function() Camera.SetPosition(0, 0) end,
    function() Camera.SetPosition(99, 99) end,
    function() Camera.SetPosition(25, 30) end,
    function() Camera.Follow(Actor.Find("hero")) end,
    function() Camera.SetZoom(2) end,
    function() Camera.SetRotation(90) end,
    function() Camera.SetRotation(30) end,
    function() Camera.SetBounds({ x = 10, y = 20, w = 1, h = 40 }) end,
    function() Camera.SetBounds() end,
}

function Probe:OnUpdate()
    STEPS[Application.GetFrame() + 1]()
end
