Probe = {}

function Probe:OnUpdate()
    local frame, parent = Application.GetFrame(), Actor.Find("parent")
    if frame == 1 then
        parent:GetComponent("Transform").x = 1
        Actor.Find("body"):GetComponent("Rigidbody"):SetPosition(Vector2(3, 0))
        self.sprite = self.actor:AddComponent("SpriteRenderer")
        self.sprite.image = "red"
    elseif frame == 2 then
        Actor.Find("child"):SetParent(nil, true)
        parent:GetComponent("Transform").x = 500
        Actor.Destroy(Actor.Find("body"))
        Actor.Find("bare"):AddComponent("Rigidbody").x = -2
    elseif frame == 3 then
        self.actor:RemoveComponent(self.sprite)
        Actor.Find("child"):GetComponent("SpriteRenderer").enabled = false
        Actor.Find("bare"):AddComponent("Transform").x = -3
    end
end
