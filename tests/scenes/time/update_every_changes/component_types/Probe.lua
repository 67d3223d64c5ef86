Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

-- By frame.
local NEXT = { [1] = 4, [5] = 2.9, [7] = 0, [8] = 0 / 0, [9] = {}, [10] = -3, [11] = math.huge }

function Probe:OnUpdate()
    self.update_every = NEXT[Application.GetFrame()]
    log("turn")
end
