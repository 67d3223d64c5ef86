Reader = {}

function Reader:OnStart()
    print(_G.score, Camera.GetPositionX(), Camera.GetZoom(), Application.GetFrame())
    print("free channel", Audio.Play(-1, "hum", false))
    Event.Publish("ping")
end
