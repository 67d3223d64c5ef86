---Lays a row of hinged planks, with both ends pinned to the world.
---@class Bridge : Component
Bridge = { left = 0, y = 0, planks = 1, break_force = 900 }

function Bridge:OnStart()
    local previous ---@type Actor?
    for place = 1, self.planks do
        local plank = Actor.Instantiate("Plank")
        local body, hinge = plank:GetComponent("Rigidbody"), plank:GetComponent("Joint")
        body.x, body.y = self.left + (place - 0.5) * body.width, self.y
        hinge.connected_actor, hinge.break_force = previous, self.break_force
        if place == self.planks then plank:AddComponent("Joint").anchor_x = body.width / 2 end
        previous = plank
    end
end
