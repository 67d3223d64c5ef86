---@meta
-- Clips, channels and beats.

---@class troupe.Audio
Audio = {}

---Replaces what the channel plays, and returns the channel. `-1` takes the lowest free one of the
---[effects](audio.md#groups); the result is `-1` if none is free. `Audio.Play(clip, channel, loop)`
---works too, and `Audio.Play(clip [, loop])` takes `-1`.
---@param channel integer
---@param clip string
---@param loop? boolean
---@return integer
---@overload fun(clip: string, channel: integer, loop?: boolean): integer
---@overload fun(clip: string, loop?: boolean): integer
function Audio.Play(channel, clip, loop) end

---Stops the channel, or *all*.
---@param channel? integer
function Audio.Halt(channel) end

---Holds the channel, or *all*. A paused channel is not free, and its beats and fades wait. Pausing
---a free channel does nothing.
---@param channel? integer
function Audio.Pause(channel) end

---Ends the pause of the channel, or *all*. `Play` ends one too.
---@param channel? integer
function Audio.Resume(channel) end

---Whether it has a clip that is neither over nor paused. With `-1`, whether any has.
---@param channel? integer
---@return boolean
function Audio.IsPlaying(channel) end

---Whether it is paused. With `-1`, whether any is.
---@param channel? integer
---@return boolean
function Audio.IsPaused(channel) end

---Seconds into the clip, from 0 again in each loop. 0 on a free channel.
---@param channel integer
---@return number
function Audio.GetPosition(channel) end

---The clip's length in seconds at pitch 1.
---@param clip string
---@return number
function Audio.GetDuration(clip) end

---Whole numbers from 0 to 128; a fraction is dropped, so half is 64, not 0.5. At first 128.
---@param channel integer
---@param volume number
function Audio.SetVolume(channel, volume) end

---Whole numbers from 0 to 128; a fraction is dropped, so half is 64, not 0.5. At first 128.
---@param channel integer
---@return integer
function Audio.GetVolume(channel) end

----1 is left only and 1 right only. The near side stays at full volume. At first 0.
---@param channel integer
---@param pan number
function Audio.SetPan(channel, pan) end

----1 is left only and 1 right only. The near side stays at full volume. At first 0.
---@param channel integer
---@return number
function Audio.GetPan(channel) end

---1/16 to 16. At 2 the clip is an octave higher and takes half as long. At first 1.
---@param channel integer
---@param pitch number
function Audio.SetPitch(channel, pitch) end

---1/16 to 16. At 2 the clip is an octave higher and takes half as long. At first 1.
---@param channel integer
---@return number
function Audio.GetPitch(channel) end

---0 to 128. Scales every channel. At first 128.
---@param volume number
function Audio.SetMasterVolume(volume) end

---0 to 128. Scales every channel. At first 128.
---@return integer
function Audio.GetMasterVolume() end

---@alias troupe.AudioGroup "effects"|"music"|"voice"|"ambience"

---The group of the channel, or of *all*. At first `"effects"`.
---@param channel integer
---@param group troupe.AudioGroup
function Audio.SetGroup(channel, group) end

---The group of the channel, or of *all*. At first `"effects"`.
---@param channel integer
---@return troupe.AudioGroup
function Audio.GetGroup(channel) end

---0 to 128. Scales every channel of the group. At first 128.
---@param group troupe.AudioGroup
---@param volume number
function Audio.SetGroupVolume(group, volume) end

---0 to 128. Scales every channel of the group. At first 128.
---@param group troupe.AudioGroup
---@return integer
function Audio.GetGroupVolume(group) end

---`Play`, rising from silence to the channel's volume.
---@param channel integer
---@param clip string
---@param loop boolean
---@param seconds number
---@return integer
function Audio.FadeIn(channel, clip, loop, seconds) end

---Falls to silence and halts the channel, or *all*. The channel's volume setting is untouched.
---@param channel integer
---@param seconds number
function Audio.FadeOut(channel, seconds) end

---`SetVolume`, gradually. The clip plays on, and `SetVolume` cancels the fade.
---@param channel integer
---@param volume number
---@param seconds number
function Audio.FadeTo(channel, volume, seconds) end

---Calls `fn(self, beat)` on each beat of whatever the channel plays. `self` is the component that
---registered, or `nil` if none did.
---@param channel integer
---@param fn fun(self: any, beat: integer)
function Audio.RegisterBeat(channel, fn) end

---Removes the calling component's registration of `fn`. If it has none, removes the oldest one of
---`fn`.
---@param channel integer
---@param fn function
function Audio.UnregisterBeat(channel, fn) end

---Sets the clip's tempo for the rest of the run, from 0.01 to 60000. Without `offset`, the clip
---keeps the one it has.
---@param clip string
---@param bpm number
---@param offset? number
function Audio.SetTempo(clip, bpm, offset) end

---Beats so far, with the fraction: 2.5 is halfway from beat 2 to beat 3. `nil` on a free channel or
---for a clip with no tempo.
---@param channel integer
---@return number?
function Audio.GetBeat(channel) end
