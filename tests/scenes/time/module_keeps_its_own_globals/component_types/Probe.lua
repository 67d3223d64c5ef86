Probe = {}

function Probe:OnStart()
    if not Save then require("lib.save") end
    print(Save.slot, UI, type(Timer.After), type(Tween.To), type(Draw.Line))
end
