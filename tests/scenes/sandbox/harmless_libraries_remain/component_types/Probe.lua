Probe = {}

function Probe:OnStart()
    print(_VERSION, utf8.len("Žofie"), string.pack("B", 65), table.concat({ 12 }), math.floor(2.5))
    print(type(os.time()), type(os.clock()), os.date("!%Y", 0), coroutine.isyieldable ~= nil)
end
