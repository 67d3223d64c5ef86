Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

function Probe:OnStart()
    local held = setmetatable({}, { __mode = "k" })
    local function value()
        local new = {}
        held[new] = true
        return new
    end
    local function count()
        collectgarbage()
        log(#table.supersort(held, function() return false end))
    end
    local function hold(kept, frames) Wait.Frames(frames) return kept end
    self.actor:StartCoroutine(hold, value(), 2)
    Timer.After(2 / 60, type, value())
    self.actor:StartCoroutine(hold, value(), 100):Stop()
    Timer.Every(100, type, value()):Stop()
    Timer.Every(0, count)
end
