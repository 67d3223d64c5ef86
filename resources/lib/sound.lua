-- The music has channel 0, and effects take the others.
local settings = require("lib.settings")

local MUSIC = 0
local Sound = { MUSIC = MUSIC }

---@param group "music"|"effects"
---@param percent integer
function Sound.SetVolume(group, percent)
    settings[group] = percent
    Audio.SetGroupVolume(group, 128 * percent / 100)
end

Audio.SetGroup(MUSIC, "music")
Sound.SetVolume("music", settings.music)
Sound.SetVolume("effects", settings.effects)

---@param clip string
function Sound.Music(clip)
    Audio.SetVolume(MUSIC, 128)
    Audio.FadeIn(MUSIC, clip, true, 0.5)
end

---The music plays on unheard, since the machinery moves to it.
function Sound.Hush()
    Audio.FadeTo(MUSIC, 0, 0.4)
end

---@param clip string
---@param pitch? number
function Sound.Play(clip, pitch)
    local channel = Audio.Play(-1, clip)
    if channel >= 0 then Audio.SetPitch(channel, pitch or 1) end
end

---@return number beats Of the music so far, with the fraction.
function Sound.Beat()
    return Audio.GetBeat(MUSIC) or 0
end

return Sound
