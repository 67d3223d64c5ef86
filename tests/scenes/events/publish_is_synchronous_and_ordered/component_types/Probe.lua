Probe = {}

function Probe:OnStart()
    local a, b = table.unpack(self.actor:GetComponents("Ear"))
    for _, ear in ipairs({ b, a, b }) do Event.Subscribe("roll", ear, ear.Hear) end
    Event.Subscribe("bare", self, function(it, value) print(it == self, value) end)
end

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    if frame == 0 then return end
    local list = {}
    Event.Publish("roll", list)
    print(table.concat(list, " "))
    Event.Publish("bare")
    Event.Publish("unheard", 1)
end
