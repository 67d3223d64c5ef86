local settings = require("lib.settings")

local Effects = {}

---Sets off one of the templates in `actor_templates/effects/`.
---@param name string
---@param x number
---@param y number
function Effects.Burst(name, x, y)
    local particles = Actor.Instantiate("effects/" .. name):GetComponent("ParticleSystem")
    particles.x, particles.y = x, y
end

---@param strength number From 0 to 1.
function Effects.Shake(strength)
    if not settings.shake then return end
    Camera.Shake(0.35 * strength, 0.3)
    Input.SetVibration(strength, strength, 0.15)
end

---Stretches a sprite, and lets it spring back.
---@param sprite SpriteRenderer
---@param width number Times its own. The height changes the other way.
function Effects.Squash(sprite, width)
    sprite.scale = { width, 2 - width }
    Tween.To(sprite, 0.2, { scale = 1 }, { ease = "out_quad" })
end

---Fades to another scene.
---@param scene string
function Effects.GoTo(scene)
    UI.SetInteractive(false)
    Actor.Instantiate("Curtain"):GetComponent("Curtain").scene = scene
end

return Effects
