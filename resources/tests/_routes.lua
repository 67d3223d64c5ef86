-- A way through each level that takes in all of its gems. The numbers are columns of the map.
local Pilot = require("tests._pilot")

local Run, Stand, Jump, Glide = Pilot.Run, Pilot.Stand, Pilot.Jump, Pilot.Glide
local Drop, Beat, Until, X, Y = Pilot.Drop, Pilot.Beat, Pilot.Until, Pilot.X, Pilot.Y

local function hops(...)
    for _, x in ipairs({ ... }) do Jump(nil, x) end
end

local Routes = {}

function Routes.forest()
    Jump(12, 16) Jump(25, 28.5) Jump(30.5, 36) Run(62) Jump(63.5, 65.5) Stand(55)
    hops(55, 53, 56.5, 60.5) Run(73) Stand(74) Drop(74) Drop(74) Run(89) Glide(90.5, 95) Stand(98)
    Until(function() return X("ferry") < 102 end) Jump(nil, "ferry")
    Until(function() return X("ferry") > 110 end) Jump(nil, 113.5)
    Run(118) Stand(118.5)
    Until(function() return X("swing") < 122.3 end) Jump(nil, "swing")
    Until(function() return X("swing") > 126.7 end) Jump(127.8, "lift")
    Until(function() return Y("lift") < 9.2 end) Jump(131.5, 127.5) Jump(125.3, 119.5)
    Jump(120.7, 126.5) Jump(128.7, 138.5, 132)
    Jump(149.6, 158.5, 152.3) Jump(163.6, 172, 166.3) Jump(178.6, 186, 181)
    Jump(191.6, 205.5, 194.3, 199.5) Jump(209.5, 226.5)
    Jump(231.6, { 236.5, 257 }, 240, 245.5)
    hops(260, 256) Jump(254.3, 241.5, 251.8, 247.5) Jump(242.7, 258, 246, 250.5) Run(266)
end

function Routes.caves()
    Jump(12.6, 18.5) Stand(19.5)
    Until(function() return X("crawler") < 22.6 end) Jump(20.5, 28, 23) Stand(31.5) Drop(31.5)
    Run(26) Stand(23.5) Jump(nil, 22) Jump(24.5, 27) Run(33) Stand(36)
    Jump(67.3, 71) Jump(71.6, 76) Jump(76.6, 81) Jump(81.6, 85.5)
    Jump(91.4, 95) Jump(95.6, 100) Jump(100.6, 105) Jump(105.6, 110) Jump(110.6, 113.8)
    hops(116, 119.3, 115.3) Jump(114.2, 109.4) Jump(108.2, 102) Jump(103.7, 113.8, 106.5)
    Beat(1.1, 2) Run(119.5) Stand(120.5)
    Until(function() return X("raft") < 123.7 end) Jump(nil, "raft")
    Until(function() return X("raft") > 133.5 end) Jump(nil, 138)
    Jump(145.5, 149) Jump(149.6, 154) Jump(154.6, 159) Jump(159.6, 164) Jump(164.6, 169)
    Jump(169.6, 174) Jump(174.6, 179) Jump(179.6, 183.5) Jump(184, 188) Stand(190.5)
    Until(function() return X("guard") < 193.6 end) Jump(191.3, 199, 194)
    Jump(199.5, 203) Jump(203.7, 217, 206.3, 211.5) Jump(217.6, 222.5) Jump(223, 233)
    Jump(233.6, { 238.5, 242 }) Run(249) Jump(nil, 250.5) Jump(249, 246) Run(242)
    Jump(nil, { 238.5, 244.5 }) Run(257)
end

function Routes.tower()
    Stand(14) Beat(1.5) Jump(nil, 18) Stand(19) Beat(3.6) Jump(nil, 23.5) Stand(25)
    Beat(7.6) Jump(nil, 29) Jump(30.3, 34) hops(34, 34) Stand(27.5)
    Beat(1.1, 4) Run(4.5) Jump(nil, 2.5) Glide(10, 13.5) Stand(16.5)
    Beat(1.1, 4) Stand(20.5) Beat(0.1, 4) Stand(24.5) Beat(3.1, 4) Stand(33)
    Until(function() return Y("hoist") > 101.8 end) Jump(nil, "hoist")
    Until(function() return Y("hoist") < 93.2 end) Jump(nil, 30) Jump(nil, 27.5)
    Beat(1.5) Jump(nil, 23) Beat(3.6) Jump(nil, 19) Beat(7.6) Jump(nil, 14) Jump(nil, 9.5)
    hops(9, 9) Stand(10.3)
    Until(function() return X("trolley") < 13.7 end) Jump(nil, "trolley")
    Until(function() return X("trolley") > 17 end) Jump(nil, 21)
    Until(function() return X("trolley") > 21.2 end) Jump(nil, "trolley")
    Until(function() return X("trolley") > 29 end) Jump(nil, 33) Glide(35, 31.5) Stand(32)
    Beat(5) Jump(nil, 35) Beat(7.6) Jump(nil, 35.5) Run(40) Glide(30, 31) Stand(28.5)
    Beat(3.6) Jump(27.3, 19.5, 25) Beat(7.4) Jump(18.3, 11.5, 16) Jump(10.5, 8.5) hops(9, 10)
    Jump(23.5, 28) Jump(29.5, 33.5) Jump(32.5, 28) Jump(26.3, 22) Jump(21.4, 17) Jump(16.4, 12)
    Glide(9, 13) Stand(16.3) Beat(3) Jump(nil, 21.7) Stand(24) Jump(nil, 27.5)
    Beat(3.1, 4) Run(33.5) hops(35, 35) Jump(33.3, 20, 30.7, 25.8) Jump(18.3, { 13.5, 8.5, 12 })
    Jump(13.5, 17) Jump(17.5, 22.6) Jump(24, 28.5) Jump(29, 35.3) Jump(34.4, { 30.5, 29 })
    Jump(25, 21)
end

return Routes
