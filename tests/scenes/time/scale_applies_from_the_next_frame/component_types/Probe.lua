Probe = {}

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    if self.exempt then
        Time.SetExempt(self.actor)
    else
        Time.SetScale(({ [0] = 2, 0.5, 0, 1 })[frame])
    end
    print(self.actor:GetName(), Time.GetScale(), Time.Delta(), Time.Now())
end
