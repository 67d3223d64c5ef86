local view = require("lib.view")

---Destroys the actor when it has left the window.
---@class Passerby : Component
Passerby = {}

function Passerby:OnExitedCameraArea()
    -- A shake can push a newcomer back out at the right for a moment.
    local arriving = self.actor:GetComponent("Body").x > Camera.GetPositionX() + view.HALF_WIDTH
    if not arriving then Actor.Destroy(self.actor) end
end
