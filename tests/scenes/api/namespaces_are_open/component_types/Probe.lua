Probe = {}

function Probe:OnStart()
    print(Debug.unknown, Vector2.unknown, Vector2(1, 2).unknown, self.actor.unknown)
    for _, namespace in ipairs({ Actor, Application, Audio, Camera, Input, Scene, Vector2 }) do
        namespace.extra = "kept"
        print(namespace.extra)
    end
end
