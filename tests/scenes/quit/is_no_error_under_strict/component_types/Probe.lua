Probe = {}

function Probe:OnStart()
    print("before")
    Application.Quit()
end
