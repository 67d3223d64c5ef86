Director = { lives = 3 }

function Director:OnUpdate()
    local frame = Application.GetFrame()
    if frame < 180 then
        Image.DrawUI("intro", 0, 0)
    elseif not Actor.Find("hero") then
        if self.lives > 0 then self:Spawn(frame) else self:GameOver(frame) end
    end
end

function Director:Spawn(frame)
    local transform = Actor.Instantiate("hero"):GetComponent("Transform")
    transform.x, transform.y = self.lives, -1
    self.lives = self.lives - 1
    Debug.Log("spawn at " .. frame)
end

function Director:GameOver(frame)
    if not self.quit_frame then
        self.quit_frame = frame + 180
        Audio.Play(0, "game_over", false)
        Debug.Log("game over at " .. frame)
    end
    Image.DrawUI("game_over", 0, 0)
    if frame == self.quit_frame then Application.Quit() end
end
