Probe = {}

function Probe:OnStart()
    local target = Actor.Find("target")
    Time.SetExempt(self.actor)
    self.actor:StartCoroutine(function()
        Time.SetScale(0.5)
        Wait.Frames(1)
        Camera.Follow(target, 0.5)
        Wait.Frames(60)
        print(string.format("%.3f", Camera.GetPositionX()))
        Time.Pause()
        Wait.Frames(1)
        local x, screen_x = Camera.GetPositionX(), Camera.WorldToScreen(0, 0)
        Camera.Shake(1, 1)
        Wait.Frames(10)
        print(x == Camera.GetPositionX(), screen_x == Camera.WorldToScreen(0, 0))
    end)
end
