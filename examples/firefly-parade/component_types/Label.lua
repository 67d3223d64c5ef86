local write = require("lib.write")

---A line of text at a place in the window.
---@class Label : Component
Label = { text = "", x = 0, y = 0, size = 16, color = "cream" }

function Label:OnLateUpdate()
    write.text(self.text, self.x, self.y, self.size, self.color)
end
