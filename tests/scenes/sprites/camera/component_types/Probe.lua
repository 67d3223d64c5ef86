Probe = {}

function Probe:OnStart()
    Application.AddTask("frame_end", function()
        local frame = Application.GetFrame()
        Camera.SetPosition(({ [0] = 0, 1000, 1002 })[frame], 0)
        if frame ~= 1 then return end
        Time.Pause()
        local box = Actor.Find("fixed"):GetComponent("SpriteRenderer"):GetBounds()
        print(box.x, box.y, box.w, box.h)
    end)
end
