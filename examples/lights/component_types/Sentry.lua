---Sweeps its beam round, and sends back an explorer who is in it.
---@class Sentry : Component
Sentry = { degrees_per_second = 50 }

function Sentry:OnUpdate()
    local at, beam = self.actor:GetComponent("Transform"), self.actor:GetComponent("Light")
    at.rotation = (at.rotation + self.degrees_per_second * Time.Delta()) % 360

    local explorer = Actor.Find("explorer"):GetComponent("Transform")
    local dx, dy = explorer.x - at.x, explorer.y - at.y
    local aside = (math.deg(math.atan(dy, dx)) - at.rotation + 180) % 360 - 180
    if math.sqrt(dx * dx + dy * dy) < 0.9 * beam.radius
        and math.abs(aside) < beam.cone_angle / 2 then
        Actor.Find("hud"):GetComponent("Iris"):Restart()
    end
end
