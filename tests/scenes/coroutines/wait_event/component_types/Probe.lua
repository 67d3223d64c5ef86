Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

function Probe:OnStart()
    for _, name in ipairs({ "first", "second" }) do
        self.actor:StartCoroutine(function()
            while true do log(name .. " got " .. tostring(Wait.Event("bell"))) end
        end)
    end
    Event.Subscribe("bell", self, function() log("subscriber") end)
end

function Probe:OnUpdate()
    if Application.GetFrame() ~= 1 then return end
    Event.Publish("other", 0)
    Event.Publish("bell", 7)
    log("published")
    Event.Publish("bell")
end
