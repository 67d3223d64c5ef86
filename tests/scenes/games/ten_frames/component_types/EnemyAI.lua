EnemyAI = {}

function EnemyAI:OnUpdate()
    local own = self.actor:GetComponent("Transform")
    if Application.GetFrame() % 2 == 0 then own.x = own.x - 1 end

    local player = Actor.Find("player")
    local target = player:GetComponent("Transform")
    if own.x == target.x and own.y == target.y then
        player:GetComponent("SpriteRenderer").image = "ko"
        player:GetComponent("KeyboardControl").enabled = false
        Actor.Destroy(self.actor)
    end
end
