Probe = {}

function Probe:OnStart()
    Debug.Log("100% text")
    Debug.Log(3)
    Debug.Log(3.0)
    Debug.Log(true)
    Debug.Log(false)
    Debug.Log(nil)
    Debug.Log()
    print("print", "shares the stream")
    Debug.Log(setmetatable({}, { __tostring = function() return "custom" end }))
    io.write("so does io.write\n")
    Debug.Log("first", "ignored")
    Debug.LogError("to standard error")
end
