-- Sound effects take turns on channels 1 to 15, which leaves channel 0 to the music.
local sounds = {}

local CHANNELS, CHIMES = 15, 10
local channel = 0

---@param clip string
function sounds.play(clip)
    channel = channel % CHANNELS + 1
    Audio.Play(channel, clip, false)
end

---Plays a note of a rising scale, which starts again when it reaches the top.
---@param step integer From 1.
function sounds.chime(step)
    sounds.play("chime" .. (step - 1) % CHIMES + 1)
end

return sounds
