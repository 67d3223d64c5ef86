---Walks, turns the lantern the way it goes, leaves footprints and gathers crystals.
---@class Explorer : Component
---@field transform Transform
Explorer = { speed = 3, stride = 0.3, walked = 0, foot = 1, gathered = 0 }

local REACH = 0.3 -- From its middle to a wall.

---@param x number
---@param y number
---@return boolean
local function fits(x, y)
    return not (Vault.IsWall(x - REACH, y - REACH) or Vault.IsWall(x + REACH, y - REACH)
        or Vault.IsWall(x - REACH, y + REACH) or Vault.IsWall(x + REACH, y + REACH))
end

function Explorer:OnStart()
    self.transform = self.actor:GetComponent("Transform")
    Camera.Follow(self.actor, 0.2)
end

---The floor is a canvas, so a print is drawn once and stays.
function Explorer:LeavePrint()
    local at = self.transform
    self.foot = -self.foot
    Canvas.Draw("floor", Draw.Rect, at.x, at.y, 0.16, 0.09, {
        radius = 0.05, rotation = at.rotation, pivot = { 0.5, 0.5 + self.foot },
        color = "#10102060",
    })
end

---@param dx number
---@param dy number
function Explorer:Walk(dx, dy)
    local at, step = self.transform, self.speed * Time.Delta()
    step = step / math.max(math.sqrt(dx * dx + dy * dy), 1)
    if fits(at.x + dx * step, at.y) then at.x = at.x + dx * step end
    if fits(at.x, at.y + dy * step) then at.y = at.y + dy * step end
    local turn = (math.deg(math.atan(dy, dx)) - at.rotation + 180) % 360 - 180
    at.rotation = at.rotation + turn * 0.2

    self.walked = self.walked + step
    if self.walked >= self.stride then
        self.walked = 0
        self:LeavePrint()
    end
end

function Explorer:OnUpdate()
    local dx, dy = Input.GetAxis("across"), Input.GetAxis("along")
    if dx ~= 0 or dy ~= 0 then self:Walk(dx, dy) end
    for _, crystal in ipairs(Actor.FindAll("crystal")) do
        local place = crystal:GetComponent("Transform")
        if (place.x - self.transform.x) ^ 2 + (place.y - self.transform.y) ^ 2 < 0.3 then
            Actor.Destroy(crystal)
            self.gathered = self.gathered + 1
        end
    end
end
