Probe = {}

function Probe:OnStart()
    local compared = 0
    for size = 1, 130 do
        local items = {}
        for key = 1, size do items[key] = { key = key, rank = (key * 7919 + size) % 11 } end
        local sorted = table.supersort(items, function(a, b) return a.rank < b.rank end)
        table.sort(items, function(a, b) return a.rank * 1000 + a.key < b.rank * 1000 + b.key end)
        assert(#sorted == size)
        for i = 1, size do
            if sorted[i] == items[i] then compared = compared + 1 end
        end
    end
    print(compared == 130 * 131 // 2)
end
