Countdown = { state = "waiting", count = 9 }

function Countdown:OnStart()
    Audio.Play(0, "music", true)
end

function Countdown:OnUpdate()
    if self.state == "waiting" then
        self.count = 9 - Application.GetFrame() // 60
        if self.count == 0 then
            self.state = "over"
        elseif Input.GetKeyDown("space") then
            self.state = "continued"
        end
    end
    Text.Draw(self.state == "over" and "GAME OVER!" or self.count, 500, 100)
    Image.DrawUI(self.state, 0, 0)
end
