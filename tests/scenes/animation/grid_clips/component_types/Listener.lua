Listener = {}

function Listener:OnAnimationEnd(clip)
    print(self.actor:GetName(), clip, Application.GetFrame())
end
