local view = require("lib.view")

local ROPE_COLOR = { 52, 42, 66 }

---Draws the rope of a distance Joint that hangs from the world.
---@class Tether : Component
Tether = {}

function Tether:OnLateUpdate()
    local rope = self.actor:GetComponent("Joint")
    local hook = Vector2(rope.connected_anchor_x, rope.connected_anchor_y)
    view.line(hook, self.actor:GetComponent("Rigidbody"):GetPosition(), ROPE_COLOR)
end
