---@meta troupe
-- What `require("troupe")` gives: the tables of the API, even where a game has taken their names.

---@class troupe.Tables
---@field Actor troupe.Actor # The engine's own.
---@field Application troupe.Application # The engine's own.
---@field Assets troupe.Assets # The engine's own.
---@field Audio troupe.Audio # The engine's own.
---@field Camera troupe.Camera # The engine's own.
---@field Canvas troupe.Canvas # The engine's own.
---@field Debug troupe.Debug # The engine's own.
---@field Draw troupe.Draw # The engine's own.
---@field Event troupe.Event # The engine's own.
---@field Image troupe.Image # The engine's own.
---@field Input troupe.Input # The engine's own.
---@field Matrix troupe.Matrix # The engine's own.
---@field Mods troupe.Mods # The engine's own.
---@field Net troupe.Net # The engine's own.
---@field Paths troupe.Paths # The engine's own.
---@field Physics troupe.Physics # The engine's own.
---@field Rect troupe.Rect # The engine's own.
---@field Save troupe.Save # The engine's own.
---@field Scene troupe.Scene # The engine's own.
---@field Text troupe.Text # The engine's own.
---@field Time troupe.Time # The engine's own.
---@field Timer troupe.Timer # The engine's own.
---@field Tween troupe.Tween # The engine's own.
---@field UI troupe.UI # The engine's own.
---@field Vector2 troupe.Vector2 # The engine's own.
---@field Wait troupe.Wait # The engine's own.
---@field table tablelib # The engine's own.
local troupe = {}

return troupe
