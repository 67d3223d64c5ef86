Probe = {}

function Probe:OnUpdate()
    for _, name in ipairs({ "Self", "Ping", "Pong", "Nest", "Orphan", "Number", "Flat", "Odd" }) do
        local _, message = pcall(Actor.Instantiate, name)
        print(message:match("[^:]*$"):sub(2))
        assert(select(2, pcall(Actor.Instantiate, name)) == message)
    end
    print(Actor.Instantiate("Node"):GetID())
end
