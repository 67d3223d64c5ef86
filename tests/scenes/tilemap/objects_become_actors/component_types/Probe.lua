Probe = {}

function Probe:OnUpdate()
    local map = self.actor:GetComponent("Tilemap")
    local body = Actor.Find("zone"):GetComponent("Rigidbody")
    print(("zone at %g %g, %g by %g, trigger %g by %g, friction %g, %s"):format(
        body:GetPosition().x, body:GetPosition().y, body.width, body.height, body.trigger_width,
        body.trigger_height, body.friction, body.collision_layer))
    print(#map:GetObjects(), #map:GetObjects({ class = "Guard", layer = "things" }))
    print(map:GetObject("sign").text, map:GetObject("beat").shape, map:GetObject("beat").actor)
    print(map:GetObject(3).actor == Actor.Find("guard"), map:GetObject(3).properties.speed)
end
