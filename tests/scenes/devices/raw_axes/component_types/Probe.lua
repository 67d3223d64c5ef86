Probe = {}

function Probe:OnUpdate()
    print(Input.GetControllerAxis("TriggerRight", 0), Input.GetAxis("leftx"))
end
