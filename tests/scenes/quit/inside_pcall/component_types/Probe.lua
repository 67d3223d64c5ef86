Probe = {}

function Probe:OnUpdate()
    print("before")
    for _ = 1, 3 do
        pcall(function()
            pcall(Application.Quit)
            print("inner")
        end)
    end
    print("after")
end
