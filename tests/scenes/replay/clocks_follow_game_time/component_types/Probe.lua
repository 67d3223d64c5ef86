Probe = {}

local function clock() return string.format("%.6f", os.clock()) end

function Probe:OnStart()
    if os.clock() > 1 then return end
    print(clock(), clock())
    print(os.time(), os.date("%Y-%m-%d %H:%M:%S %z %%z"), os.date("!%H:%M"), os.date("*t").hour)
    local date = { year = 2001, month = 8, day = 39, hour = 21, min = 16, sec = 40 }
    print(os.time(date), date.month, date.day, date.wday, date.yday)
    print(select(2, pcall(os.time, { year = 2001, month = 1 })))
    Time.SetScale(0.5)
end

function Probe:OnUpdate()
    if Input.GetKeyDown("r") then Application.Restart() end
    if Application.GetFrame() ~= 60 then return end
    print(string.format("%.3f", os.clock()), os.time())
    local start = os.clock()
    while os.clock() < start + 0.01 do
        self.spins = (self.spins or 0) + 1
    end
    Application.Sleep(20)
    print(self.spins // 100 + 1 >= 100, string.format("%.3f", os.clock() - start))
end
