Probe = {}

function Probe:OnStart()
    print(Net.Host(0))
    print(Net.Host(0))
    local server = Net.Connect("localhost", 7777)
    print(server, Net.Send(server, 1), Net.GetRoundTripTime(server), #Net.GetPeers())
    for _, name in ipairs({ "net_connect", "net_message", "net_disconnect" }) do
        Event.Subscribe(name, self, function(_, event)
            local data = type(event.data) == "table" and event.data.move or event.data
            if data == "kick me" then Net.Disconnect(event.peer) end
            print(name, event.peer, data or event.address or event.reason, Input.GetKeyDown("a"))
        end)
    end
end

function Probe:OnUpdate()
    local peers = table.concat(Net.GetPeers(), ",")
    print("update", Application.GetFrame(), peers, Net.GetRoundTripTime(2), Net.Send(3, 0))
end
