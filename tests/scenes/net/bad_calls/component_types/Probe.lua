Probe = {}

local function raises(words, fn, ...)
    local ok, message = pcall(fn, ...)
    assert(not ok and message:find(words, 1, true), message)
end

local function returns(words, fn, ...)
    local result, message = fn(...)
    assert(result == nil and message:find(words, 1, true), message)
end

function Probe:OnStart()
    returns("the port must be from 0 to 65535, not 65536", Net.Host, 65536)
    returns("the address to listen on", Net.HostLockstep, 0, "127.0.0")
    returns("the port must be from 1 to 65535, not 0", Net.Connect, "localhost", 0)
    for _, address in ipairs({ "", "127.1", "local host", "::1", "localhost:7777" }) do
        returns("is neither a host's name nor an IPv4 address", Net.Connect, address, 1)
        returns("is neither a host's name nor an IPv4 address", Net.JoinLockstep, address, 1)
    end

    raises("did you mean 'max_peers'", Net.Host, 0, { max_peer = 3 })
    raises("'max_peers' must be from 1 to 1000", Net.Host, 0, nil, { max_peers = 0 })
    raises("'timeout' must be from 0.1 to 3600", Net.Connect, "localhost", 1, { timeout = 0 })
    raises("'players' must be from 2 to 8", Net.HostLockstep, 0, { players = 9 })
    raises("did you mean 'main'", Net.HostLockstep, 0, { scene = "mian" })
    raises("the value is nil", Net.Send, 1)
    raises("use is a function", Net.Broadcast, { use = print })
    raises("cannot send", Net.Send, 1, ("x"):rep(1 << 20))
    raises("boolean expected", Net.Send, 1, 1, "reliable")

    Net.Host(0)
    raises("hosting already", Net.Host, 0)
    for _ = 1, 64 do Net.Connect("localhost", 1) end
    raises("64 connections at a time", Net.Connect, "localhost", 1)
    print("done")
end
