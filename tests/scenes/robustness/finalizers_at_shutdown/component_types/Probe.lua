Probe = {}

function Probe:OnStart()
    local actor = self.actor
    _G.kept = setmetatable({}, { __gc = function()
        pcall(actor.GetComponents, actor, "Probe")
        pcall(Actor.FindAll, "probe")
        pcall(Actor.Instantiate, "Coin")
        pcall(Image.Draw, "dot", 0, 0)
        pcall(Text.Draw, "bye", 0, 0)
        pcall(Audio.Play, 0, "beep", false)
        pcall(Scene.GetCurrent)
        pcall(io.open, "game.config")
    end })
    print("armed")
end
