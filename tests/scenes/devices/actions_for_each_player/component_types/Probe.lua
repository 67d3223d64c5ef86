Probe = {}

function Probe:OnUpdate()
    print(Input.GetAction("jump"), Input.GetAction("jump", 1), Input.GetAction(2, "jump"))
    assert(not Input.GetAction("jump", 8) and Input.GetActionStrength("jump", -1) == 0)
end
