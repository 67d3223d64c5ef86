---Moves the actor's Body up and down.
---@class Bob : Component
---@field body Body
---@field height number Units to each side of the starting point.
---@field period number Frames.
Bob = { height = 0.1, period = 120, age = 0 }

function Bob:OnStart()
    self.body = self.actor:GetComponent("Body")
end

function Bob:OnUpdate()
    local step = 2 * math.pi / self.period
    self.age = self.age + 1
    self.body.y = self.body.y + self.height * step * math.cos(self.age * step)
end
