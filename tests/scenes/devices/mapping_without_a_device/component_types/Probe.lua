Probe = {}

function Probe:OnStart()
    Debug.PrintControllerMapping()
    Debug.PrintControllerMapping(1)
    Debug.PrintControllerMapping(8)
    Debug.PrintControllerMapping(-1)
end
