Trace = {}

for _, callback in ipairs({ "OnUpdate", "OnLateUpdate", "OnDestroy" }) do
    Trace[callback] = function(self)
        print(Application.GetFrame(), self.actor:GetName(), self.key, callback)
    end
end
