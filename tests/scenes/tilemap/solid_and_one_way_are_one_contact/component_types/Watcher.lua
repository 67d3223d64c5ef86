Watcher = {}

function Watcher:say(what)
    local x = self.actor:GetComponent("Rigidbody"):GetPosition().x
    print(("%s %s at %.0f"):format(self.actor:GetName(), what, x))
end

function Watcher:OnCollisionEnter() self:say("meets") end

function Watcher:OnCollisionExit()
    self:say("leaves")
    local map = Actor.Find("map")
    if map then Actor.Destroy(map) end
end
