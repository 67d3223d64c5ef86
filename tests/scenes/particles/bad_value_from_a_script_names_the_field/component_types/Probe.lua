Probe = {}

local BAD = {
    { "x", 0 / 0 }, { "drag_factor", math.huge }, { "start_speed_max", 1e39 },
    { "burst_quantity", "many" }, { "y", nil }, { "end_scale", {} }, { "blend_mode", "add" },
    { "one_shot", "yes" }, { "image", true }, { "image", ("x"):rep(160) },
}

function Probe:OnStart()
    local system = self.actor:GetComponent("ParticleSystem")
    for _, bad in ipairs(BAD) do
        local name, before = bad[1], system[bad[1]]
        local _, message = pcall(function() system[name] = bad[2] end)
        print(message:match("ParticleSystem.*"))
        assert(system[name] == before, name)
    end
    assert(not pcall(system.Burst, self.actor))
end
