Probe = {}

local IMAGES = { [0] = "red", "green.png", "" }

function Probe:OnUpdate()
    self.actor:GetComponent("ParticleSystem").image = IMAGES[Application.GetFrame()]
end
