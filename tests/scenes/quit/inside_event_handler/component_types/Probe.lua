Probe = {}

function Probe:OnStart()
    Event.Subscribe("end", self, function()
        print("before")
        Application.Quit()
        print("after")
    end)
    Event.Subscribe("end", self, function() print("next handler") end)
end

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    if frame == 0 then return end
    Event.Publish("end")
    print("publisher")
end
