Probe = {}

function Probe:OnUpdate()
    local walk, right = Input.GetAxis("walk"), Input.GetActionStrength("right")
    print(string.format("%.2f %.2f", walk, right), Input.GetAction("right"))
    assert(Input.GetAxis("walk", 1) == 0 and Input.GetAxis("lefty") == 0)
end
