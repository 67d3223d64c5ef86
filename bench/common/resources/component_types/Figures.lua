-- Prints figures for the runner, each as a line with a name and a number.
Figures = {}

---@param name string
---@param seconds number printed in milliseconds
function Figures.Time(name, seconds)
    Debug.Log(string.format("%s %.6f", name, seconds * 1000))
end

-- Needs --trust. The process has to ask for itself: the peak that wait4 gives the runner starts
-- from the runner's own size.
function Figures.Memory()
    collectgarbage()
    local file <close> = assert(io.open("/proc/self/status"))
    local status = file:read("a")
    Debug.Log("kib_peak " .. status:match("VmHWM:%s*(%d+)"))
    Debug.Log("kib_resident " .. status:match("RssAnon:%s*(%d+)"))
    Debug.Log("kib_lua " .. collectgarbage("count"))
end
