-- luacheck: std luajit, globals love
local updates = 0

-- The second update is the first thing to run once a frame has been shown.
function love.update()
    updates = updates + 1
    if updates == 2 then
        print("shown")
        io.stdout:flush()
        love.event.quit()
    end
end

-- The default loop sleeps after each frame, which is no part of starting.
function love.timer.sleep() end
