React = {}

local actions = {}

function actions.destroy(body, other)
    Actor.Destroy(body.actor)
    Actor.Destroy(other)
end

function actions.teleport(body)
    body:SetPosition(Vector2(0, -30))
    body:SetRotation(90)
    body:SetVelocity(Vector2(0, 0))
    body:SetAngularVelocity(0)
end

function actions.stick(body, other)
    local joint = body.actor:AddComponent("Joint")
    joint.joint_type, joint.connected_actor = "weld", other
end

function actions.freeze(body)
    body:SetBodyType("static")
    body.collision_layer = "ice"
    Physics.SetGravity(0, 5)
    Actor.Instantiate("Box")
    print("ray hit " .. Physics.Raycast(body:GetPosition(), Vector2(1, 0), 5).actor:GetName())
end

function actions.fail()
    error("on purpose")
end

function React:OnCollisionEnter(collision)
    print(self.act)
    actions[self.act](self.actor:GetComponent("Rigidbody"), collision.other)
end
