Probe = {}

function Probe:OnStart()
    print(Actor.Find(""):GetID(), Actor.Find("given"):GetID(), Actor.Find("own"):GetID())
    print(Actor.Find("Nameless"), Actor.Instantiate("Nameless"):GetName() == "")
end
