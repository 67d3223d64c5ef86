Probe = {}

local LENGTH = 100000

local function new_link()
    local actor = Actor.Instantiate("Node")
    actor:GetComponent("Transform").x = 1
    return actor
end

function Probe:OnStart()
    Scene.DontDestroy(self.actor)
    self.root = new_link()
    self.leaf = self.root
    for _ = 1, LENGTH // 4 do
        local above, upper, lower = new_link(), new_link(), new_link()
        self.root:SetParent(above)
        self.root = above
        lower:SetParent(upper)
        upper:SetParent(self.leaf)
        self.leaf = new_link()
        self.leaf:SetParent(lower)
    end
end

function Probe:OnUpdate()
    local frame, leaf = Application.GetFrame(), self.leaf:GetComponent("Transform")
    if frame == 0 then
        print(leaf:LocalToWorld(0, 0))
        self.root:GetComponent("Transform").rotation = 90
        print(#Actor.FindInRect(1, 0, 0, LENGTH), leaf:LocalToWorld(0, 0))
        print((pcall(self.root.SetParent, self.root, self.leaf)))
        Scene.DontDestroy(self.leaf)
        Scene.Load("empty")
    else
        print(#Actor.FindAll("node"), leaf.x, leaf.y)
    end
end
