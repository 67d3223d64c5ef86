Probe = {}

function Probe:OnKeyDown(key)
    print(self.actor:GetName() .. " " .. key)
    if self.actor:GetName() == "second" then return end
    local other = Actor.Find("second"):GetComponent("Probe")
    if key == "a" then error("on purpose") end
    if key == "b" then self.OnKeyUp = function(_, released) print("up " .. released) end end
    other.enabled = key ~= "c"
    if key == "d" then Actor.Destroy(self.actor) end
end
