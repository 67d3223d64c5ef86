---@meta
-- The mods that lie over the game.

---@class troupe.Mod
---@field name string # From `mod.config`, or else that of the folder or archive.
---@field title string # For players to read; the name if the mod gives none.
---@field version? string # As `mod.config` spells it.
---@field author? string # From `mod.config`.
---@field description? string # From `mod.config`.

---@class troupe.Mods
Mods = {}

---A new array of the loaded mods, in their order: a later one lies over an earlier one.
---@return troupe.Mod[]
function Mods.List() end
