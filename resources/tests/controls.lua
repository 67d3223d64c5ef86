local Test = require("troupe.test")
local stage = require("tests._stage")

local FOREST = { scene = "forest" }

local function jump_height(motor, control, frames)
    local floor, top = motor:GetFeet(), math.huge
    Test.Hold(control)
    for frame = 1, 60 do
        Test.Step()
        if frame == frames then Test.Release(control) end
        top = math.min(top, motor:GetFeet())
    end
    return floor - top
end

Test.Case("the hero gathers speed, and a stick gives less of it", FOREST, function()
    local _, motor = stage(2, 20)
    Test.Press("right", 2)
    Test.Near(motor.vx, 2 * motor.ground_grip / 60)
    Test.Press("right", 10)
    Test.Near(motor.vx, motor.run_speed)
    Test.Send("pad_axis 0 left_x -0.6") -- Half way, past the dead zone.
    Test.Step(15)
    Test.Near(motor.vx, -motor.run_speed / 2, 0.01)
end)

Test.Case("a held jump clears three tiles, and a tapped one not two", FOREST, function()
    local _, motor = stage(4, 20)
    Test.Near(jump_height(motor, "space", 40), 3.5, 0.3)
    Test.Near(jump_height(motor, "pad:a", 40), 3.5, 0.3)
    Test.Near(jump_height(motor, "space", 1), 1.5, 0.4)
end)

Test.Case("a jump works just after a ledge, but no later", FOREST, function()
    for frames_late, works in pairs({ [4] = true, [8] = false }) do
        local _, motor = stage(30.5, 17)
        Test.Hold("right")
        Test.WaitUntil(function() return not motor.ground end)
        Test.Release("right")
        Test.Step(frames_late - 1)
        Test.Press("space")
        Test.Equal(motor.vy < 0, works, frames_late .. " frames late")
        motor.vx, motor.vy = 0, 0
    end
end)

Test.Case("a jump pressed just before landing is kept, but no earlier", FOREST, function()
    for height, works in pairs({ [1] = true, [4] = false }) do
        local _, motor = stage(4, 12)
        Test.WaitUntil(function() return motor:GetFeet() > 20 - height end)
        Test.Hold("space")
        Test.WaitUntil(function() return motor.ground end)
        Test.Step()
        Test.Equal(motor.vy < 0, works, "from " .. height)
        Test.Release("space")
    end
end)

Test.Case("there is one level dash until the hero lands", FOREST, function()
    local place, motor = stage(2, 2)
    local y = place.y
    Test.Press("pad:x", 10)
    Test.Near({ place.x, place.y }, { 2 + 10 * motor.dash_speed / 60, y })
    Test.Step(20)
    Test.Press("x")
    Test.False(motor:IsDashing())
    Test.WaitUntil(function() return motor.ground end)
    Test.Press("x")
    Test.True(motor:IsDashing())
end)
