Probe = {}

function Probe:OnStart()
    Canvas.Create("far", 2, 2)
    Canvas.SetCamera("far", 500, 0)
    Actor.Find("screen"):GetComponent("SpriteRenderer").image = "far"
    Application.AddTask("frame_end", function()
        if Application.GetFrame() == 0 then Canvas.DrawScene("far") end
    end)
end
