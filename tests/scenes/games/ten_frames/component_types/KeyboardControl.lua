KeyboardControl = {}

function KeyboardControl:OnUpdate()
    local transform = self.actor:GetComponent("Transform")
    if Input.GetKeyDown("up") then transform.y = transform.y - 1 end
    if Input.GetKeyDown("down") then transform.y = transform.y + 1 end
end
