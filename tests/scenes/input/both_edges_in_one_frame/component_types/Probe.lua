Probe = {}

function Probe:OnUpdate()
    print("a", Input.GetKey("a"), Input.GetKeyDown("a"), Input.GetKeyUp("a"))
    print("b", Input.GetKey("b"), Input.GetKeyDown("b"), Input.GetKeyUp("b"))
    print("1", Input.GetMouseButton(1), Input.GetMouseButtonDown(1), Input.GetMouseButtonUp(1))
end
