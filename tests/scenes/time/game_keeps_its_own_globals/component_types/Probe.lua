-- luacheck: globals Time Wait
Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

-- Each of these counts on finding nil.
Time = Time or 5
_G.Rect = _G.Rect or "my rect"
_G["Assets"] = _G["Assets"] or "my assets"
local matrix_before, wait_before = Matrix, Wait
function Wait() return "my wait" end

function Probe:OnStart()
    print(Time, Rect, Assets, matrix_before, wait_before, Wait(), Timer.After, Timer.seconds)
    local troupe = require("troupe")
    troupe.Timer.After(0, function() log(troupe.Time.Delta()) end)
end
