Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

function Probe:OnStart() Time.SetExempt(self.actor, self.actor:GetName() == "menu") end

function Probe:OnKeyDown(key)
    log(self.actor:GetName() .. " " .. key)
    if key == "p" then Time.Pause() else Time.Resume() end
end
