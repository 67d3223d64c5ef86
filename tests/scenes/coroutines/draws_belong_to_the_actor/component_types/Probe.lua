Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

function Probe:OnStart()
    if self.actor:GetName() == "ringer" then return Event.Publish("bell") end
    self.actor:StartCoroutine(function()
        Wait.Event("bell")
        Text.Draw("woken", 0, 0)
    end)
    Timer.After(0, Text.Draw, "timer", 0, 0)
end

function Probe:OnEnteredCameraArea() log(self.actor:GetName() .. " is seen") end
