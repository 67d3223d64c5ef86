Probe = {}

function Probe:OnStart() Event.Subscribe("released", self, self.OnMouseUp) end
function Probe:OnMouseDown(button) print("mouse down", button) end
function Probe:OnMouseUp(button) print("mouse up", button) end
function Probe:OnKeyUp(key) print("key up", key) end
function Probe:OnKeyDown(key) print("key down", key) end

function Probe:OnUpdate()
    if Input.GetMouseButtonDown(1) then self:OnMouseDown("own") end
    if Input.GetMouseButtonUp(1) then Event.Publish("released", "own") end
    if Input.GetKeyUp("a") then self.OnKeyUp(self, "own") end
end
