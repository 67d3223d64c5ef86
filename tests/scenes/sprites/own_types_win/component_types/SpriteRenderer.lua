SpriteRenderer = {}

function SpriteRenderer:OnStart()
    print("own sprite", self.image)
end
