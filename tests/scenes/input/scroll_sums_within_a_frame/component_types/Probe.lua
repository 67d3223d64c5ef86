Probe = {}

function Probe:OnUpdate()
    print(Input.GetMouseScrollDelta())
end
