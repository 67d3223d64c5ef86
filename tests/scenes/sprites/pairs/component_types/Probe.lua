Probe = {}

function Probe:OnStart()
    local sprite = self.actor:GetComponent("SpriteRenderer")
    local transform = self.actor:GetComponent("Transform")
    print(sprite.scale_x, sprite.scale_y, sprite.offset_x, sprite.offset_y)
    print(self.actor:GetComponent("Light").sorting_order)
    Tween.To(sprite, 1, { scale = 5, offset = { y = 7 }, pivot = { 0, 1 } }):Finish()
    print(sprite.scale.x, sprite.scale.y, sprite.offset.x, sprite.offset.y, sprite.pivot_y)
    Tween.By(transform, 1, { scale = Vector2(0, 2) }):Finish()
    print(transform.scale_x, transform.scale_y)
    local text = self.actor:GetComponent("TextRenderer")
    Tween.To(text, 1, { outline_color = "#102030" }):Finish()
    print(text.outline_color.r, text.outline_color.b, text.outline_color.a)
    local tween = Tween.To(sprite, 1, { scale_x = 1, scale_y = 1 })
    Tween.Stop(sprite, "scale")
    print(tween:IsRunning())
    print(select(2, pcall(Tween.To, sprite, 1, { scale = { w = 1 } })))
    print(select(2, pcall(Tween.To, sprite, 1, {}, { zz = 1, mm = 1, aa = 1, nn = 1 })))
    Camera.SetPosition(500, 0)
end

function Probe:OnEnteredCameraArea() print("in view") end
