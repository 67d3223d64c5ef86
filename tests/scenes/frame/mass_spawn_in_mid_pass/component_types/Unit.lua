Unit = { ids = {} }

function Unit:OnUpdate()
    table.insert(Unit.ids, self.actor:GetID())
end
