Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

function Probe:OnStart()
    print(_G.leftover, Time.GetScale(), Time.IsPaused(), Time.Now(), Camera.GetZoom())
    if io.open("restarted") then return end
    _G.leftover = io.open("restarted", "w")
    Scene.DontDestroy(self.actor)
    Camera.SetZoom(2)
    Time.SetScale(2)
    Timer.After(0.05, log, "old timer"):Detach()
    Application.AddTask("frame_end", function() log("old task") end)
    self.actor:StartCoroutine(function()
        Wait.Frames(1)
        Time.Pause()
        Application.Restart()
        log("restarting")
    end)
end

function Probe:OnLateUpdate() log("late") end
function Probe:OnDestroy() log("destroy") end
