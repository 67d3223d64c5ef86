Probe = {}

function Probe:OnStart()
    math.randomseed(42)
end

function Probe:OnUpdate()
    print(math.random(1000000))
end
