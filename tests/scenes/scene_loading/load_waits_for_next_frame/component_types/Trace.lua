Trace = {}

for _, callback in ipairs({ "OnStart", "OnUpdate", "OnLateUpdate", "OnDestroy" }) do
    Trace[callback] = function(self)
        print(Application.GetFrame(), self.actor:GetName(), self.key, callback)
    end
end
