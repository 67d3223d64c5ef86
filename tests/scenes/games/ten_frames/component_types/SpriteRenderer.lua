SpriteRenderer = {}

function SpriteRenderer:OnUpdate()
    local transform = self.actor:GetComponent("Transform")
    Image.Draw(self.image, transform.x, transform.y)
end
