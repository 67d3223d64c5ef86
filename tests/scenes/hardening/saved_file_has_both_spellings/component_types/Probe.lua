Probe = {}

function Probe:OnStart()
    io.open("resources/a.txt", "w"):write("one"):close()
    io.open("b.txt", "w"):write("two"):close()
    print(io.open("a.txt"):read("a"), io.open("resources/b.txt"):read("a"))
    os.remove("a.txt")
    print((io.open("resources/a.txt")))
end
