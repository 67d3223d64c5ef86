Probe = {}

function Probe:OnLateUpdate()
    local frame = Application.GetFrame()
    print(frame, Input.GetKey("space"), Input.GetKeyDown("space"), Input.GetKeyUp("space"))
end
