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
    Camera.Follow(Actor.Find("hero"), 0.2)
    Time.SetExempt(self.actor, true)
    Application.AddTask("frame_end", function()
        show(Camera.GetPositionX(), Camera.GetPositionY())
    end)
end

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    if frame == 1 then Time.Pause() end
    if frame == 2 then
        Time.Resume()
        Time.SetScale(2)
    end
end
