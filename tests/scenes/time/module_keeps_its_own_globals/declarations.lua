---@meta
-- luacheck: globals Tween
Tween = {}
