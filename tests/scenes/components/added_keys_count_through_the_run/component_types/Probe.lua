Probe = {}

function Probe:OnStart()
    print(Actor.Find("other"):AddComponent("Part").key)
    if Application.GetFrame() > 0 then return end
    local keys = {}
    for _ = 1, 10 do self.actor:AddComponent("Part") end
    for i, part in ipairs(self.actor:GetComponents("Part")) do keys[i] = part.key end
    print(table.concat(keys, " "))
    Scene.Load("main")
end
