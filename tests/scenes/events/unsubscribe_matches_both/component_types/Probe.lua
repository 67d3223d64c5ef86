Probe = {}

local function left(ear) print(ear.key, "left") end
local function right(ear) print(ear.key, "right") end

function Probe:OnStart()
    local a, b, c = table.unpack(self.actor:GetComponents("Ear"))
    Event.Subscribe("ping", a, left)
    Event.Subscribe("ping", a, left)
    Event.Subscribe("ping", a, right)
    Event.Subscribe("ping", b, left)
    Event.Unsubscribe("ping", a, left)
    Event.Unsubscribe("other", b, left)
    Event.Unsubscribe("ping", c, left)
    Event.Subscribe("ping", c, left)
end

function Probe:OnUpdate()
    Event.Publish("ping")
end
