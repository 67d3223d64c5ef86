Probe = {}

function Probe:OnUpdate()
    print(Input.GetKeyDown("a"))
end
