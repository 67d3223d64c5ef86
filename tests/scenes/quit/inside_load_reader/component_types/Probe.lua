Probe = {}

function Probe:OnUpdate()
    print("before")
    load(function() Application.Quit() end)
    print("after")
end
