Unwatched = {}

function Unwatched:OnStart()
    getmetatable(self).__newindex = nil
    self.OnUpdate = function() print("assigned") end
end
