Probe = {}

function Probe:OnStart()
    io.open("shipped.lua", "w"):write("return 'saved'"):close()
    io.open("written.lua", "w"):write("return 'saved'"):close()
    print((require("shipped")), (require("written")), dofile("shipped.lua"))
end
