---The player's options, kept in the save slot "settings". The engine keeps the bindings.
---@class Settings
---@field music integer Percent.
---@field effects integer Percent.
---@field shake boolean
---@field fullscreen boolean
local settings = Save.Read("settings")
    or { version = 1, music = 70, effects = 80, shake = true, fullscreen = false }

if settings.fullscreen then Application.SetFullscreen(true) end

return settings
