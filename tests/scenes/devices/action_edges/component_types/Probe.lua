Probe = {}

function Probe:OnUpdate()
    local down, held = Input.GetActionDown("jump"), Input.GetAction("jump")
    local up = Input.GetActionUp("jump")
    print(table.concat({ down and "v" or ".", held and "=" or ".", up and "^" or "." }))
    assert(Input.GetButton("jump") == held and Input.GetButtonUp("jump") == up)
end
