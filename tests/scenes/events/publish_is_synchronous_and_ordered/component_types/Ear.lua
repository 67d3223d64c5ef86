Ear = {}

function Ear:Hear(list)
    table.insert(list, self.key)
end
