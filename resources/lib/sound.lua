-- The music has channel 0, and effects take the others.
local settings = require("lib.settings")

local MUSIC = 0
local Sound = { MUSIC = MUSIC }

---@param percent number
---@return number
local function volume(percent)
    return 128 * percent / 100
end

function Sound.ApplyVolumes()
    Audio.SetVolume(-1, volume(settings.effects))
    Audio.SetVolume(MUSIC, volume(settings.music))
end

---@param clip string
function Sound.Music(clip)
    Sound.ApplyVolumes()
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
    if channel > MUSIC then Audio.SetPitch(channel, pitch or 1) end
end

---@return number beats Of the music so far, with the fraction.
function Sound.Beat()
    return Audio.GetBeat(MUSIC) or 0
end

return Sound
