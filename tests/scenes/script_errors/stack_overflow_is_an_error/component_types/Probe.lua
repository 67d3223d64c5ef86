Probe = {}

function Probe:OnStart()
    local function dive() return 1 + dive() end
    dive()
end

function Probe:OnUpdate()
    local function dive() ("x"):gsub(".", dive) end
    dive()
end

function Probe:OnLateUpdate()
    print("alive")
end
