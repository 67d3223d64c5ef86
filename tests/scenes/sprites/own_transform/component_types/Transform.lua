Transform = { x = 0, y = -0.5 }

function Transform:OnUpdate()
    self.x = ({ [0] = 90, -2, 1 })[Application.GetFrame()]
end
