Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

function Probe:OnStart()
    local function divide()
        self.actor:StartCoroutine(divide)
        self.actor:StartCoroutine(divide)
    end
    self.actor:StartCoroutine(divide)
end

function Probe:OnUpdate()
    local function descend(depth)
        if depth == 40 then return log("40 deep is fine") end
        self.actor:StartCoroutine(descend, depth + 1)
    end
    descend(0)
end
