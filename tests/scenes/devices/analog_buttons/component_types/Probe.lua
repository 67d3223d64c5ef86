Probe = {}

function Probe:OnUpdate()
    local down, held = Input.GetControllerButtonDown("rt"), Input.GetControllerButton("rt")
    local up = Input.GetControllerButtonUp("rt")
    print(table.concat({ down and "v" or ".", held and "=" or ".", up and "^" or "." }))
end
