-- luacheck: read globals Figures
-- Times `frames` frames after `warmup` frames, prints its figures, then quits.
Stopwatch = { warmup = 0, frames = 1, frame = 0 }

-- Set-up counts from here, since the engine's own start varies by more than a small set-up takes.
local loaded = os.clock()

function Stopwatch:OnStart()
    -- Full size from the start, so that timing allocates nothing.
    self.times = {}
    for i = 1, self.frames do self.times[i] = 0 end
end

function Stopwatch:OnUpdate()
    local now, timed = os.clock(), self.frame - self.warmup
    if timed == 0 then self.start = now end
    if timed > 0 then self.times[timed] = now - self.last end
    self.last, self.frame = now, self.frame + 1
    if timed < self.frames then return end

    table.sort(self.times)
    Figures.Time("ms_setup", self.start - loaded)
    Figures.Time("ms_per_frame", (now - self.start) / self.frames)
    Figures.Time("ms_p99", self.times[math.ceil(self.frames * 0.99)])
    Figures.Memory()
    Application.Quit()
end
