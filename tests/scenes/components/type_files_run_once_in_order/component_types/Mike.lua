Mike = {}

print("Mike")

function Mike:OnStart()
    print("global table")
    Scene.Load("main")
end

return { OnStart = error }
