Probe = {}

function Probe:OnStart()
    local source = {
        [self] = "component", [Actor.Find("other")] = "other", [self.actor] = "probe",
        [true] = "true", [false] = "false", b = "b", ab = "ab", B = "B", ["1"] = "'1'",
        [10] = "10", [2] = "2", [2.5] = "2.5", [-1] = "-1",
    }
    print(table.concat(table.supersort(source, function() return false end), " "))
end
