---A pickup. Its `collides_with` lets only the hero set it off.
---@class Star : Component
Star = {}

function Star:OnTriggerEnter()
    Event.Publish("star")
    Actor.Destroy(self.actor)
end
