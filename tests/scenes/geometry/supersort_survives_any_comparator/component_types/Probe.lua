Probe = {}

function Probe:OnStart()
    local source, calls = {}, 0
    for i = 1, 100 do source[i] = i end
    for _, less in ipairs({
        function() return true end,
        function(a, b) return a <= b end,
        function() calls = calls + 1 return calls % 3 == 0 end,
        function(a) source[a] = nil collectgarbage("step") end,
    }) do
        local sorted, intact = table.supersort(source, less), 0
        table.sort(sorted)
        for i, value in ipairs(sorted) do intact = intact + (value == i and 1 or 0) end
        print(#sorted, intact)
    end
    print(pcall(table.supersort, { 1, 2 }, function() error("boom", 0) end))
    print((pcall(table.supersort, { 1, "a" })), (pcall(table.supersort, nil)))
    local function endless() return table.supersort({ 1, 2 }, endless) end
    print(select(2, pcall(endless)):match("stack overflow"))
end
