Probe = {}

local Base = { OnKeyDown = function(_, key) print("base " .. key) end }

-- self:OnKeyDown("a")
--[==[ ]]
self:OnKeyDown("a") ]==]
Probe.notes = { "\" self:OnKeyDown()", 'self:OnKeyDown()', [[ self:OnKeyDown() ]] }

function Probe.OnKeyDown(self, key)
    assert(self.OnKeyDown)
    self:OnKeyDownOnce()
    Base.OnKeyDown(self, key)
end

function Probe:OnKeyDownOnce() print("once") end
