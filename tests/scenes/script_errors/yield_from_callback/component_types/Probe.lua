Probe = {}

function Probe:OnStart()
    self.count = coroutine.wrap(function()
        for i = 1, 10 do coroutine.yield(i) end
    end)
    coroutine.yield()
    print("resumed")
end

function Probe:OnUpdate()
    print(self.count())
end
