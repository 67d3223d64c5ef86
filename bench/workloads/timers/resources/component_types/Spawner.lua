Spawner = { count = 10000, fired = 0 }

-- Periods of 1 to 30 frames, so that the timers keep changing places in the queue.
function Spawner:OnStart()
    for i = 1, self.count do
        Timer.Every((i % 30 + 1) / 60, function() self.fired = self.fired + 1 end)
    end
end
