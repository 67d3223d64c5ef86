Probe = {}

function Probe:OnStart()
    Application.AddTask("frame_end", function()
        if Application.GetFrame() == 1 then Time.Pause() end
        Camera.SetPosition(Application.GetFrame() % 2, 0)
    end)
end

function Probe:OnUpdate()
    Image.Draw("blue", 0, 0)
    Actor.Find("first"):GetComponent("Transform").x = Application.GetFrame() == 0 and 2 or -2
end
