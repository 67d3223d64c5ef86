Probe = {}

function Probe:OnStart()
    _G.score = 7
    Camera.SetPosition(3, 4)
    Camera.SetZoom(2)
    for channel = 0, 49 do Audio.Play(channel, "hum", true) end
    Event.Subscribe("ping", self, function() print("heard") end)
    Scene.DontDestroy(self.actor)
    Scene.Load("next")
end
