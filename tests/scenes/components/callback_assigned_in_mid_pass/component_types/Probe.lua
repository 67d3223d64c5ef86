Probe = {}

function Probe:OnStart()
    function self.OnLateUpdate()
        print("own late update")
    end
end

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    if frame > 0 then return end
    for _, name in ipairs({ "before", "after" }) do
        Actor.Find(name):GetComponent("Idle").OnUpdate = function()
            print(Application.GetFrame(), name)
        end
    end
end
