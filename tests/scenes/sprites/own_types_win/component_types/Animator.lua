Animator = {}
Tween = (Tween or 0) + 1

function Animator:OnStart()
    print("own animator", Tween)
end
