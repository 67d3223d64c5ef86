---@class Gem
---@field actor table
Gem = {}

function Gem:OnStart()
    Tween.To(self.actor:GetComponent("SpriteRenderer"), 0.8, { offset_y = -0.2 },
             { ease = "in_out_sine", yoyo = true, loops = math.huge })
end

---@param contact { other: table }
function Gem:OnTriggerEnter(contact)
    if contact.other:GetName() == "mole" then Actor.Destroy(self.actor) end
end
