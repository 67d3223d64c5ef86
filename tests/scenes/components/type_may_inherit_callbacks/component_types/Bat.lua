local Foe = {}

function Foe:OnUpdate()
    print(self.sound)
end

Bat = setmetatable({ sound = "squeak" }, { __index = Foe })
