Probe = {}

function Probe:OnStart()
    local NOT_G = { Timer = "Timer = 1" } -- Time = 0
    NOT_G.Wait = _G.Wait
    do
        local Rect = 1
        Rect = Rect + 1
        _G.Matrixes = Rect
    end
    print(type(Time), type(Timer), type(NOT_G.Wait), type(Rect), type(Matrix))
    print(require("troupe").Time == Time)
end
