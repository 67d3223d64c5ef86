Probe = {}

local function of(name)
    return Actor.Find(name):GetComponent("Transform")
end

local function show(...)
    local words = {}
    for i, value in ipairs({ ... }) do
        words[i] = type(value) == "number" and ("%g"):format((value * 1000 + 0.5) // 1 / 1000)
            or tostring(value)
    end
    print(table.concat(words, " "))
end

local function refused(call, ...)
    local ok, message = pcall(call, ...)
    print(ok and "accepted" or message:match("%((.*)%)$") or message)
end

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    if frame == 0 then
        self.ship, self.crew, self.t = Actor.Find("ship"), Actor.Find("crew"), of("crew")
        local brief = Actor.Instantiate("Node")
        brief:SetParent(self.ship)
        self.brief, self.last = brief:GetComponent("Transform"), of("last")
        of("ship").x = 20
        return Actor.Destroy(self.ship)
    end
    local heir = Actor.Instantiate("Node")
    self.t.x = 99
    self.t:SetWorldPosition(99, 99)
    show(self.t.x, self.t:GetWorldPosition().x, self.t:WorldToLocal(22, 0))
    show(self.brief:GetWorldPosition().x, self.last:GetWorldPosition().x)
    self.crew:SetParent(heir)
    print(self.crew:GetParent(), #self.ship:GetChildren(), #heir:GetChildren())
    refused(heir.SetParent, heir, self.ship)
end
