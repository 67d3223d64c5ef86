Probe = {}

function Probe:OnUpdate()
    print("before")
    xpcall(Application.Quit, function() print("handler") end)
    print("after")
end
