Leave = {}

function Leave.OnStart()
    Scene.Load("level")
end
