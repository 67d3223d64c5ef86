Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

function Probe:OnStart()
    for link = 1, 1000 do
        self.actor:StartCoroutine(function()
            Wait.Event(link)
            Event.Publish(link + 1)
        end)
    end
    Event.Publish(1)
    log("survived")
end
