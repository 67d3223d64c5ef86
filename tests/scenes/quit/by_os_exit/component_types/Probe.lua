Probe = {}

function Probe:OnUpdate()
    print("before")
    pcall(os.exit)
    print("after")
end
