Probe = {}

function Probe:OnStart()
    print(select(2, pcall(Application.AddTask, "late_updat", print)))
    print(select(2, pcall(Application.RemoveTask, "xyzzy", print)):match("^.-input"))
end
