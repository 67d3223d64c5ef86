Second = {}

function Second:OnKeyDown(key) print("second " .. key) end
