Probe = {}

function Probe:OnStart()
    local source = { 30, 10, [7] = 50, name = 20, [true] = 40 }
    print(table.concat(table.supersort(source, function(a, b) return a > b end), " "))
    print(table.concat(table.supersort(source), " "))
    print(source[1], source[2], source[3], source[7], source.name, source[true])
    local single = { "only" }
    print(#table.supersort({}), table.supersort(single)[1], table.supersort(single) == single)
end
