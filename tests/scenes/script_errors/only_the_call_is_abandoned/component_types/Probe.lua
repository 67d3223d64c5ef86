Probe = {}

function Probe:OnStart()
    print("start")
    error("in start")
end

function Probe:OnUpdate()
    Text.Draw("kept", 0, 0)
    error("in update")
end
