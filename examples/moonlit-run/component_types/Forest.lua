---Plants the scenery and the stars.
---@class Forest
Forest = { length = 90, ground = 3.5 }

---Each image joins itself side by side.
local LAYERS = {
    { image = "ridge", y = 3.5, parallax = 0.1, color = "#4a4a8c", order = -15 },
    { image = "pines", y = 3.6, parallax = 0.3, color = "#323a72", order = -14 },
    { image = "pines", y = 5.2, parallax = 0.55, color = "#1c2850", order = -13, scale = 1.5 },
    { image = "ground", y = 5.8, parallax = 1, color = "#ffffff", order = 1 },
    { image = "reeds", y = 5.8, parallax = 1.4, color = "#0a0e22", order = 9 },
}

---@param image string
---@param x number
---@param y number
---@return table sprite
---@return table transform
local function plant(image, x, y)
    local prop = Actor.Instantiate("Prop")
    local transform, sprite = prop:GetComponent("Transform"), prop:GetComponent("SpriteRenderer")
    transform.x, transform.y, sprite.image = x, y, image
    return sprite, transform
end

---@param layer table
function Forest:PlantLayer(layer)
    local scale = layer.scale or 1
    local width = Image.GetSize(layer.image) / 16 * scale
    for x = -16, self.length * layer.parallax + 16, width do
        local sprite = plant(layer.image, x, layer.y)
        sprite.parallax_x, sprite.color = layer.parallax, layer.color
        sprite.sorting_order, sprite.scale_x, sprite.scale_y = layer.order, scale, scale
    end
end

---@param x number
function Forest:PlantMushroom(x)
    plant("mushrooms", x, self.ground).flip_x = math.random() < 0.5
    local glow = plant("glow", x, self.ground + 1)
    glow.color, glow.blend_mode = "#30c8e070", "additive"
    Tween.To(glow, 1 + math.random(), { color_a = 30 },
             { ease = "in_out_sine", yoyo = true, loops = math.huge })
end

---@param x number
local function release_firefly(x)
    local sprite, transform = plant("glow", x, math.random() * 4 - 1)
    sprite.color, sprite.blend_mode = "#d8ff80", "additive"
    sprite.scale_x, sprite.scale_y, sprite.parallax_x = 0.14, 0.14, 0.8
    local drift = { ease = "in_out_sine", yoyo = true, loops = math.huge }
    Tween.By(transform, 2 + 2 * math.random(), { x = 1.5 }, drift)
    Tween.By(transform, 1 + 2 * math.random(), { y = -0.8 }, drift)
    Tween.To(sprite, 0.6 + math.random(), { color_a = 20 }, drift)
end

function Forest:OnStart()
    for _, layer in ipairs(LAYERS) do self:PlantLayer(layer) end
    for x = -8, self.length, 7 do self:PlantMushroom(x + 4 * math.random()) end
    for x = -10, self.length, 1.5 do release_firefly(x) end
    for i = 0, 19 do
        local transform = Actor.Instantiate("Star"):GetComponent("Transform")
        transform.x, transform.y = 1 + i // 5 * 20 + i % 5 * 1.6, 2.6 - 2 * math.sin(i % 5 * 0.785)
    end
    Camera.SetBounds(-10, -5.625, self.length + 10, 11.25)
    Camera.Follow(Actor.Find("fox"), 0.2)
end
