local write = require("lib.write")

---Names the loaded mods in a corner of the window.
---@class ModList : Component
ModList = {}

function ModList:OnLateUpdate()
    for row, mod in ipairs(Mods.List()) do
        local label = mod.version and mod.title .. " " .. mod.version or mod.title
        write.text("+ " .. label, 12, row * 20 - 10, 14, "lilac")
    end
end
