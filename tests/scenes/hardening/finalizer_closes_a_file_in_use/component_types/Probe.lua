Probe = {}

function Probe:OnStart()
    io.open("big", "w"):write(("x"):rep(3500000)):close()
    local sizes, closed_in_mid_read = {}, false
    for i = 1, 5000 do sizes[i] = 700 end
    for _ = 1, 20 do
        local file, reading = io.open("big"), false
        setmetatable({}, { __gc = function()
            closed_in_mid_read = closed_in_mid_read or reading
            file:close()
            -- The engine's own allocations take over whatever the close has freed.
            for length = 440, 480 do pcall(Image.Draw, ("A"):rep(length), 0, 0) end
        end })
        reading = true
        local pieces = { pcall(file.read, file, table.unpack(sizes)) }
        reading = false
        assert(not pieces[1] or pieces[5001] == ("x"):rep(700))
    end
    print(closed_in_mid_read)
end
