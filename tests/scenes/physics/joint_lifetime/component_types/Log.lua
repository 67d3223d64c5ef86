Log = {}

for _, event in ipairs({ "CollisionEnter", "CollisionExit", "TriggerEnter", "TriggerExit" }) do
    Log["On" .. event] = function(self, collision)
        print(self.actor:GetName() .. " " .. event .. " " .. collision.other:GetName())
    end
end
