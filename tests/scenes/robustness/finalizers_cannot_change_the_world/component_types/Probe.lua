Probe = {}

function Probe:OnStart()
    local actor = self.actor
    setmetatable({}, { __gc = function()
        print((pcall(Actor.Instantiate, "Coin")), (pcall(Actor.Destroy, actor)))
        print((pcall(actor.AddComponent, actor, "Part")),
            (pcall(actor.RemoveComponent, actor, self)))
        print((pcall(Event.Subscribe, "a", self, print)), (pcall(Event.Publish, "a")))
        print(actor:GetName())
    end })
    collectgarbage()
end

function Probe:OnUpdate()
    print(Actor.Find("coin"), self.actor:GetComponent("Part"))
end
