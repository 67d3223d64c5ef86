-- luacheck: globals Timer
Timer = { own = true }

function Timer:OnStart()
    print("timer", self.own, Timer.own)
end
