Probe = {}

function Probe:OnStart()
    print(Input.GetKey("a"), Input.GetKey("F1"), Input.GetKey("pageup"))
    print(Input.GetKey("LSHIFT"), Input.GetKey("Left Shift"), Input.GetKey("Right Shift"))
    print(Input.GetKey("nonsense"), Input.GetKeyDown(""), Input.GetKeyUp())
    print(Input.GetMouseButton(0), Input.GetMouseButtonDown(-1), Input.GetMouseButtonUp(1000))
end
