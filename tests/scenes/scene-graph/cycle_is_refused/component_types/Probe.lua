Probe = {}

local function refused(call, ...)
    local ok, message = pcall(call, ...)
    print(ok and "accepted" or message:match("%((.*)%)$") or message)
end

function Probe:OnUpdate()
    local a, b, c = Actor.Find("a"), Actor.Find("b"), Actor.Find("c")
    refused(a.SetParent, a, a)
    refused(c.SetParent, c, c)
    refused(a.SetParent, a, c)
    refused(b.SetParent, b, c)
    refused(a.SetParent, a, "b")
    print(a:GetParent(), b:GetParent() == a)
    refused(c.SetParent, c, a)
    refused(b.SetParent, b, c)
end
