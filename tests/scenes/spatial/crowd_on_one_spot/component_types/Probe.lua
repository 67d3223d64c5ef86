Probe = {}

function Probe:OnUpdate()
    local spots = { 0, 1e-9, 1e7, -3e38 }
    for i = 1, 2000 do
        local t = Actor.Instantiate("Node"):GetComponent("Transform")
        t.x, t.y = spots[i % 4 + 1], spots[i % 4 + 1]
    end
    for _, spot in ipairs(spots) do print(#Actor.FindInRect(spot, spot, 0, 0)) end
end
