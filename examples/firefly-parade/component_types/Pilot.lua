local numbers = require("lib.numbers")
local view = require("lib.view")

---Steers the hero by the keys or the mouse, whichever was used last.
---@class Pilot : Component
---@field body Body
---@field sprite Sprite
---@field rig CameraRig
---@field mouse Vector2 Where the pointer was in the last frame.
Pilot = { speed = 0.07, agility = 0.22, by_mouse = false }

---@param key string
---@param other_key string
---@return integer held 1 or 0.
local function either(key, other_key)
    return (Input.GetKey(key) or Input.GetKey(other_key)) and 1 or 0
end

function Pilot:OnStart()
    self.body = self.actor:GetComponent("Body")
    self.sprite = self.actor:GetComponent("Sprite")
    self.rig = Actor.Find("camera"):GetComponent("CameraRig")
    self.mouse = Input.GetMousePosition()
end

---@return Vector2 direction No longer than 1.
function Pilot:Direction()
    local direction = Vector2(
        either("right", "d") - either("left", "a"),
        either("down", "s") - either("up", "w")
    )
    local mouse = Input.GetMousePosition()
    local mouse_moved = Vector2.Distance(mouse, self.mouse) > 0
    self.mouse = mouse
    self.by_mouse = direction:Length() == 0 and (self.by_mouse or mouse_moved)

    if self.by_mouse then direction = (view.to_scene(mouse) - self.body:Position()) * 1.6 end
    if direction:Length() > 1 then direction:Normalize() end
    return direction
end

function Pilot:OnUpdate()
    local body, wish = self.body, self:Direction() * self.speed
    body.vx = numbers.lerp(body.vx, wish.x + self.rig.speed, self.agility)
    body.vy = numbers.lerp(body.vy, wish.y, self.agility)

    local reach_x, reach_y = view.HALF_WIDTH - 0.3, view.HALF_HEIGHT - 0.4
    body.x = numbers.clamp(body.x, self.rig.x - reach_x, self.rig.x + reach_x)
    body.y = numbers.clamp(body.y, -reach_y, reach_y)
    self.sprite.rotation = body.vy * 300
end
