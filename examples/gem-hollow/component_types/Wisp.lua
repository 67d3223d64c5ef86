---Hovers a little way along the path from its friend to the nearest gem.
---@class Wisp
---@field actor table
---@field friend table An object property in the map, which arrives here as that object's actor.
Wisp = { lead = 4, path = {} }

function Wisp:OnStart()
    self.transform = self.actor:GetComponent("Transform")
    self.map = Actor.Find("map"):GetComponent("Tilemap")
    -- Rubble is solid, but it can be dug, so it is only dear.
    self.options = { diagonal = true, costs = { [self.map:FindTileID("Rubble")] = 3 } }
end

---@param actor table
---@return integer column, integer row
function Wisp:CellOf(actor)
    return self.map:WorldToCell(actor:GetComponent("Rigidbody"):GetPosition())
end

function Wisp:Plan()
    local column, row = self:CellOf(self.friend)
    local least = math.huge
    self.path = {}
    for _, gem in ipairs(Actor.FindAll("gem")) do
        local to_column, to_row = self:CellOf(gem)
        self.options.max_cost = least
        local path, cost = Paths.Find(self.map, column, row, to_column, to_row, self.options)
        if path then self.path, least = path, cost end
    end
end

function Wisp:OnUpdate()
    if Application.GetFrame() % 6 == 0 then self:Plan() end
    for i = 2, #self.path - 1 do
        local glow = 150 + 90 * math.sin(Application.GetFrame() / 8 - i)
        local cell = self.path[i]
        Draw.Circle(cell.x, cell.y, 0.07, { color = { 255, 244, 190, glow }, order = 19 })
    end
    local goal = self.path[math.min(self.lead, #self.path)] or self.friend:GetComponent("Transform")
    self.transform.x = self.transform.x + (goal.x - self.transform.x) * 0.08
    self.transform.y = self.transform.y + (goal.y - 0.3 - self.transform.y) * 0.08
end
