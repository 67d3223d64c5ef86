Trace = {}

for _, callback in ipairs({ "OnEnteredCameraArea", "OnExitedCameraArea" }) do
    Trace[callback] = function(self)
        print(Application.GetFrame(), self.actor:GetName(), self.key, callback)
    end
end
