-- Who plays on which channel. Channels 1 to 4 belong to the lanes.
local sound = { MUSIC = 0, EFFECTS = 5 }

---@param clip string
function sound.effect(clip)
    Audio.Play(sound.EFFECTS, clip, false)
end

function sound.keep_menu_music()
    if not Audio.IsPlaying(sound.MUSIC) then Audio.FadeIn(sound.MUSIC, "menu", true, 1) end
end

return sound
