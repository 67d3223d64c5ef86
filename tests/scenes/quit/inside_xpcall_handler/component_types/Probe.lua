Probe = {}

function Probe:OnUpdate()
    print("before")
    xpcall(error, function()
        Application.Quit()
        print("handler")
    end)
    print("after")
end
