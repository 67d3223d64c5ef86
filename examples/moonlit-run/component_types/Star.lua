---@class Star
---@field actor table
Star = {}

function Star:OnStart()
    self.transform = self.actor:GetComponent("Transform")
    self.fox = Actor.Find("fox"):GetComponent("Transform")
    local phase = self.transform.x / 8 % 1
    self.actor:GetComponent("Animator").time = phase
    Tween.By(self.transform, 0.8, { y = -0.25 },
             { ease = "in_out_sine", yoyo = true, loops = math.huge, delay = phase })
end

function Star:OnUpdate()
    local star, fox = self.transform, self.fox
    if math.abs(star.x - fox.x) > 1 or math.abs(star.y - fox.y + 0.6) > 1 then return end
    self.enabled = false
    Event.Publish("star")
    self.actor:GetComponent("Animator").speed = 4
    Tween.Sequence({
        {
            Tween.By(star, 0.3, { y = -1.5 }, { ease = "out_cubic" }),
            Tween.To(star, 0.3, { scale_x = 1.5, scale_y = 1.5 }, { ease = "out_back" }),
        },
        Tween.To(star, 0.2, { scale_x = 0, scale_y = 0 }, { ease = "in_back" }),
        function() Actor.Destroy(self.actor) end,
    })
end
