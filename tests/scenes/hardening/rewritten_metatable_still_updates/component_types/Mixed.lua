Mixed = {}

function Mixed:OnStart()
    getmetatable(self).__index = { OnUpdate = function() print("mixed in") end }
end
