-- luacheck: std luajit, globals love
-- LÖVE's defaults, sound included, in a window the size of the sample game's.
function love.conf(t)
    t.window.width, t.window.height, t.window.vsync = 960, 540, 0
end
