Probe = {}

function Probe:OnUpdate()
    print("before")
    coroutine.wrap(function()
        coroutine.resume(coroutine.create(function()
            pcall(Application.Quit)
            print("inner")
        end))
        print("outer")
    end)()
    print("after")
end
