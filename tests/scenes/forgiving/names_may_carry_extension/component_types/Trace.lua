Trace = {}

for _, callback in ipairs({ "OnStart" }) do
    Trace[callback] = function(self)
        print(Application.GetFrame(), self.actor:GetName(), self.key, callback)
    end
end
