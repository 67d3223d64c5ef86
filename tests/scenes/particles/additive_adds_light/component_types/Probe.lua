Probe = {}

function Probe:OnUpdate()
    Image.DrawUIEx("dot", 0, 0, 0, 0, 255, 255, 0)
    self.actor:GetComponent("ParticleSystem").blend_mode = "alpha"
end
