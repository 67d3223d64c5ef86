Probe = {}

local function refused(expected, call, ...)
    local ok, message = pcall(call, ...)
    assert(not ok and message:find(expected, 1, true), message)
end

function Probe:OnUpdate()
    refused("unknown action 'jmup'; did you mean 'jump'?", Input.GetAction, "jmup")
    refused("did you mean 'jump'?", Input.GetButtonDown, "Jump")
    refused("did you mean 'jump'?", Input.GetBindings, "jum")
    refused("did you mean 'jump'?", Input.ResetBindings, "jum")
    refused("unknown axis 'wakl'; did you mean 'walk'?", Input.GetAxis, "wakl")
    refused("did you mean 'space'?", Input.SetBindings, "jump", { "z", "spcae" })
    refused("a list of names", Input.SetBindings, "jump", { {} })
    refused("a list of names", Input.SetBindings, "jump")
    local many = {}
    for i = 1, 33 do many[i] = "scancode_" .. i end
    refused("at most 32 bindings", Input.SetBindings, "jump", many)
    print(table.concat(Input.GetBindings("jump"), " "))
    print(table.concat(Input.GetActions(), " "))
end
