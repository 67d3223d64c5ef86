Probe = {}

function Probe:OnUpdate()
    local down, held = Input.GetControllerButtonDown("a"), Input.GetControllerButton("a")
    local up = Input.GetControllerButtonUp("a")
    print(table.concat({ down and "v" or ".", held and "=" or ".", up and "^" or "." }))
end
