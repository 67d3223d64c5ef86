Probe = {}

function Probe:OnStart()
    local a, b, c, d = table.unpack(Actor.Find("victim"):GetComponents("Victim"))
    a.actor, a.key, a.type = 5, {}, nil
    setmetatable(b, nil)
    setmetatable(c, { __index = function() error("no such field") end })
    d.OnUpdate, d.OnDestroy = 5, "text"
    self.first = a
    _G.Victim = nil
end

function Probe:OnLateUpdate()
    local frame = Application.GetFrame()
    if frame == 1 then
        local victim = Actor.Find("victim")
        victim:RemoveComponent(self.first)
        print(self.first.updated, victim:GetComponentByKey("a"), #victim:GetComponents("Victim"))
        Actor.Destroy(victim)
    elseif frame == 2 then
        Debug.LogError("survived")
    end
end
