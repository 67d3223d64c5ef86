Hero = { health = 2 }

function Hero:OnUpdate()
    if Input.GetKeyDown("x") then self.health = self.health - 1 end
    if self.health == 0 then return Actor.Destroy(self.actor) end

    local transform = self.actor:GetComponent("Transform")
    Image.Draw("hero", transform.x, transform.y)
    for i = 1, self.health do Image.DrawUI("heart", 20 * i, 10) end
end
