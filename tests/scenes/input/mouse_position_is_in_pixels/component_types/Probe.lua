Probe = {}

function Probe:OnUpdate()
    Camera.SetPosition(7, 7)
    Camera.SetZoom(3)
    Input.GetMousePosition().x = 99
    local position = Input.GetMousePosition()
    print(position.x, position.y, position:Length())
end
