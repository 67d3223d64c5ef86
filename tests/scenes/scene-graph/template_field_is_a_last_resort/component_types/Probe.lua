Probe = {}

function Probe:OnUpdate()
    for _, name in ipairs({ "Typed", "Untyped", "Both" }) do
        local stats = Actor.Instantiate(name):GetComponent("Stats")
        print(name, stats.life, stats.from)
    end
end
