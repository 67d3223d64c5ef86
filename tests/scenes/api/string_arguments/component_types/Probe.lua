Probe = {}

function Probe:OnStart()
    print(Actor.Find(7):GetID(), Actor.Find(7.0):GetID(), Actor.Find():GetID())
    for _, value in ipairs({ true, false, {}, Vector2(1, 2) }) do
        print(Actor.Find(value):GetID())
    end
end
