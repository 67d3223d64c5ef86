Probe = {}

local NAMES = [[a z 0 9 up down left right space escape tab return enter backspace delete insert
    lshift rshift lctrl rctrl lalt ralt / ; = - . , [ ] \ ']]

function Probe:OnUpdate()
    local pressed = {}
    for name in NAMES:gmatch("%S+") do
        if Input.GetKeyDown(name) then table.insert(pressed, name) end
    end
    print(table.concat(pressed, " "))
end
