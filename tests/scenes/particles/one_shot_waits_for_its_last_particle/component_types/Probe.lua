Probe = {}

local CALLS = {
    stopped = { [0] = "Stop", [3] = "Play" },
    extended = { [1] = "Burst" },
    held = { [0] = "Burst" },
}

function Probe:OnUpdate()
    local system = self.actor:GetComponent("ParticleSystem")
    local method = CALLS[self.actor:GetName()][Application.GetFrame()]
    if method then system[method](system) end
end

function Probe:OnDestroy()
    print(Application.GetFrame(), self.actor:GetName(), "destroyed")
end
