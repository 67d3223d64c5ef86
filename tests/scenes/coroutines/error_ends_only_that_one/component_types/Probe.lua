Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

function Probe:OnStart()
    self.actor:StartCoroutine(function() error("at once") end)
    self.actor:StartCoroutine(function() Wait.Frames(1) error({}) end)
    self.actor:StartCoroutine(function() Wait.Until(function() error("in a predicate") end) end)
    self.actor:StartCoroutine(function() Wait.Frames(1) log("unharmed") end)
    log("the starter goes on")
end
