Probe = {}

local function works(fn, ...)
    local ok, result = pcall(fn, ...)
    return ok and result ~= nil and result ~= false
end

function Probe:OnStart()
    print(works(os.execute, "exit 0"), works(io.popen, "exit 0"))
    print(works(package.loadlib, "libm.so.6", "*"))
end
