local chart = require("lib.chart")
local draw = require("lib.draw")
local road = require("lib.road")
local sound = require("lib.sound")

-- How far from its beat a note can be hit, in beats: 55 and 120 ms.
local PERFECT, GOOD = 0.11, 0.24
local COLORS = { draw.PINK, draw.CYAN, draw.GREEN, draw.YELLOW }

---One lane's notes and its target. Publishes "judged" with "perfect", "good" or "miss".
---@class Lane : Component
---@field action string What hits its notes.
---@field number integer From 1 on the left. Also its sound channel.
---@field turn number Its arrow's angle from up.
---@field semitones integer Its pitch above the clip's.
---@field notes number[] The beats of those still to be judged.
Lane = {}

function Lane:OnStart()
    self.notes = chart.notes_of(self.number)
    Audio.SetPitch(self.number, 2 ^ (self.semitones / 12))
    Audio.SetPan(self.number, (self.number - 2.5) / 4)
end

function Lane:OnUpdate()
    local beat = Audio.GetBeat(sound.MUSIC)
    if self.notes[1] and beat - self.notes[1] > GOOD then
        table.remove(self.notes, 1)
        Input.SetVibration(0.6, 0, 0.15)
        Event.Publish("judged", "miss")
    end
    if not Input.GetActionDown(self.action) then return end

    local distance = math.abs((self.notes[1] or math.huge) - beat)
    if distance <= GOOD then
        table.remove(self.notes, 1)
        Audio.Play(self.number, "lead", false)
        Input.SetVibration(0, 0.4, 0.06)
        self.actor:StartCoroutine(self.Burst, self)
        Event.Publish("judged", distance <= PERFECT and "perfect" or "good")
    else
        sound.effect("thud")
        Event.Publish("stray")
    end
end

---A coroutine.
function Lane:Burst()
    local x, y = road.project(self.number, 0)
    for frame = 0, 17 do
        local left = 1 - frame / 18
        local look = { scale = 2 - left ^ 2, color = COLORS[self.number], opacity = left }
        draw.image("burst", x, y, draw.OVERLAY, look)
        coroutine.yield()
    end
end

function Lane:OnLateUpdate()
    local color, held = COLORS[self.number], Input.GetAction(self.action)
    local x, y = road.project(self.number, 0)
    draw.image("target", x, y, draw.TARGETS,
        { turn = self.turn, scale = held and 0.9 or 1, color = held and draw.WHITE or color })

    local beat = Audio.GetBeat(sound.MUSIC)
    for i = #self.notes, 1, -1 do
        local ahead = self.notes[i] - beat
        if ahead < road.BEATS_IN_VIEW then
            local note_x, note_y, scale = road.project(self.number, ahead)
            local opacity = road.BEATS_IN_VIEW - ahead
            draw.image("note", note_x, note_y, draw.NOTES,
                { turn = self.turn, scale = scale, color = color, opacity = opacity })
        end
    end
end
