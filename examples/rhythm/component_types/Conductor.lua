local chart = require("lib.chart")
local draw = require("lib.draw")
local road = require("lib.road")
local sound = require("lib.sound")

-- The images of the four beats before the first note.
local COUNT_IN = { "count3", "count2", "count1", "go" }

---Plays the song: counts the player in, and brings on the results.
---@class Conductor : Component
Conductor = {}

function Conductor:OnStart()
    Audio.Play(sound.MUSIC, "song", false)
    Audio.RegisterBeat(sound.MUSIC, self.OnBeat)
end

function Conductor:OnDestroy()
    Audio.Halt(sound.MUSIC)
end

---@param beat integer
function Conductor:OnBeat(beat)
    local count = COUNT_IN[beat - chart.FIRST_BEAT + #COUNT_IN + 1]
    if count then self.actor:StartCoroutine(self.Call, self, count) end
    if beat == chart.LAST_BEAT then self.actor:StartCoroutine(self.Finish, self) end
end

---A coroutine.
---@param image string
function Conductor:Call(image)
    sound.effect("tick")
    for frame = 0, 24 do
        local look = { scale = 1 + 0.5 * 0.7 ^ frame, opacity = (25 - frame) / 8 }
        draw.image(image, road.MIDDLE, 140, draw.OVERLAY, look)
        coroutine.yield()
    end
end

---A coroutine.
function Conductor:Finish()
    Audio.UnregisterBeat(sound.MUSIC, self.OnBeat)
    Wait.Seconds(1)
    Actor.Destroy(Actor.Find("lanes"))
    Actor.Instantiate("Results")
    Wait.Until(function() return not Audio.IsPlaying(sound.MUSIC) end)
    sound.keep_menu_music()
end

function Conductor:OnUpdate()
    if Input.GetActionDown("leave") then Scene.Load("title") end
end
