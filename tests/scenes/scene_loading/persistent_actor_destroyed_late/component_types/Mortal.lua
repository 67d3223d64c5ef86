Mortal = {}

function Mortal:OnLateUpdate()
    if Application.GetFrame() == 1 then print(self.actor:GetName() .. " updates") end
end

function Mortal:OnDestroy()
    print(self.actor:GetName() .. " goes in " .. Scene.GetCurrent())
end
