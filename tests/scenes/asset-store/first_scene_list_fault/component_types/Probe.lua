Probe = {}

function Probe.OnStart()
    print("started")
end
