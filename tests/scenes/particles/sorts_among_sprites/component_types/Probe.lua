Probe = {}

function Probe:OnUpdate()
    local x = (self.x + 1.5) / 100
    Image.DrawEx("dot", x, 0, 0, 1, 1, 0.5, 0.5, 0, 0, 255, 255, self.order)
end

function Probe:OnLateUpdate()
    self.actor:GetComponent("ParticleSystem").sorting_order = 3
end
