Show = {}

local function text(v)
    return ("(%.1f, %.1f)"):format(v.x + 1e-3, v.y + 1e-3)
end

for _, event in ipairs({ "CollisionEnter", "CollisionExit", "TriggerEnter", "TriggerExit" }) do
    Show["On" .. event] = function(self, hit)
        print(table.concat({
            self.actor:GetName() .. "." .. self.key, event, hit.other:GetName(),
            text(hit.point), text(hit.normal), text(hit.relative_velocity),
        }, " "))
    end
end
