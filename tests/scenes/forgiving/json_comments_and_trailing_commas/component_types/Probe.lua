Probe = {}

function Probe:OnStart()
    print(self.count, self.text, #self.list, self.list[2])
end
