local CHANNEL = 0

---Plays the music through every scene. M turns it off and on.
---@class Jukebox : Component
Jukebox = { playing = false }

function Jukebox:OnStart()
    -- Each scene brings a jukebox, and only the first is kept.
    if Actor.Find("jukebox") ~= self.actor then
        Actor.Destroy(self.actor)
        return
    end
    Scene.DontDestroy(self.actor)
    self:Toggle()
end

function Jukebox:OnUpdate()
    if Input.GetKeyDown("m") then self:Toggle() end
end

function Jukebox:Toggle()
    self.playing = not self.playing
    if self.playing then
        Audio.Play(CHANNEL, "music", true)
    else
        Audio.Halt(CHANNEL)
    end
end
