Probe = {}

function Probe:OnStart()
    assert(io.open("resources/data/best.txt", "w")):write("saved\n"):close()
    assert(io.open("resources/data/log.txt", "a")):write("added\n"):close()
    io.write(io.open("resources/data/best.txt"):read("a"))
    io.write(io.open("resources/data/log.txt"):read("a"))
end
