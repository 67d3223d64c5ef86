Probe = {}

function Probe:OnStart()
    print(Vector2(3, -4):Length(), Vector2(1, 1):Length())
    print(Vector2.Distance(Vector2(1, 1), Vector2(4, 5)), Vector2.Dot(Vector2(1, 2), Vector2(3, 4)))
end
