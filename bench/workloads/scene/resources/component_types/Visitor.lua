-- luacheck: read globals Figures
-- Enters the scene `crowd`, which the runner writes, and leaves it. Each change is timed from
-- Scene.Load to the first update after it.
Visitor = {}

function Visitor:OnStart()
    Scene.DontDestroy(self.actor)
end

function Visitor:Visit(scene)
    self.start = os.clock()
    Scene.Load(scene)
end

function Visitor:OnUpdate()
    local frame = Application.GetFrame()
    if frame == 1 then
        self:Visit("crowd")
    elseif frame == 2 then
        Figures.Time("ms_load", os.clock() - self.start)
        assert(Actor.Find("Prop 0"), "the crowd should be here")
    elseif frame == 3 then
        self:Visit("nothing")
    elseif frame == 4 then
        Figures.Time("ms_leave", os.clock() - self.start)
        assert(not Actor.Find("Prop 0"), "the crowd should be gone")
        collectgarbage()
        Figures.Time("ms_leave_and_collect", os.clock() - self.start)
        Figures.Memory()
        Application.Quit()
    end
end
