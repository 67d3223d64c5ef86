Probe = {}

function Probe:OnStart() print("start") end
function Probe:OnKeyDown(key) print("down " .. key) end
function Probe:OnKeyUp(key) print("up " .. key) end
function Probe:OnMouseDown(button, x, y) print("press", button, x, y) end
function Probe:OnMouseUp(button, x, y) print("release", button, x, y) end
function Probe:OnTextInput(text) print("text " .. text) end
function Probe:OnUpdate() print("update") end
