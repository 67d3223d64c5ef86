Foo = {}

function Foo:Reach()
    print(self.t.x)
end

function Foo:OnUpdate()
    if Application.GetFrame() == 3 then self:Reach() end
end
