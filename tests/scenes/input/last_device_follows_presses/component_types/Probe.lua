Probe = {}

function Probe:OnUpdate()
    print(Input.GetLastDevice())
end
