---Bobs in the air until the hero touches it.
---@class Star : Component
Star = {}

function Star:OnStart()
    local sprite = self.actor:GetComponent("SpriteRenderer")
    Tween.By(sprite, 0.7 + math.random() * 0.3, { offset_y = -0.1 },
             { ease = "in_out_sine", yoyo = true, loops = math.huge })
end

---@param collision Collision
function Star:OnTriggerEnter(collision)
    if collision.other:GetName() ~= "hero" then return end
    local place = self.actor:GetComponent("Transform")
    local sparks = Actor.Instantiate("Sparks"):GetComponent("ParticleSystem")
    sparks.x, sparks.y = place.x, place.y
    Audio.Play(-1, "chime", false)
    Event.Publish("star collected")
    Actor.Destroy(self.actor)
end
