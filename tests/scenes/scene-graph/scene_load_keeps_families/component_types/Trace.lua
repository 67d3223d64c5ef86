Trace = {}

function Trace:OnDestroy()
    print("destroyed " .. self.actor:GetName())
end
