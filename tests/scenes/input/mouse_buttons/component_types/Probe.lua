Probe = {}

local function buttons(query)
    return (query(1) and "1" or "-") .. (query(2) and "2" or "-") .. (query(3) and "3" or "-")
end

function Probe:OnUpdate()
    print(buttons(Input.GetMouseButton), buttons(Input.GetMouseButtonDown),
        buttons(Input.GetMouseButtonUp))
end
