---A play of the game, and its timeline.
---
---Nothing is stored of a frame but its input and the edits made after it. To go back is to start
---again and run up to that frame, unheard, a slice in each of the editor's updates.
local Filmstrip = require("run.filmstrip")
local log = require("run.log")
local native = require("native")

---Lua that was run in the game between two frames, with `actor` as a local.
---@alias LiveEdit { frame: integer, label: string, lines: LiveLine[], tag: string? }
---@alias LiveLine { code: string, actor: { id: integer, name: string }?, failed: boolean? }

---@class Play
---@field session Session
---@field status SessionStatus
---@field scene string
---@field length integer The frames that there is input for.
---@field playing boolean
---@field target integer? The frame that is being gone to.
---@field seek_from integer
---@field seek_began number
---@field outdated boolean A file has changed since the game was last started.
---@field problem string? The first error since then.
---@field revision integer Counts the changes to the game's state.
---@field edits LiveEdit[] By frame.
---@field undone { label: string, edits: LiveEdit[], after: integer }[]
---@field filmstrip Filmstrip
---@field private postponed table[] The arguments of edits that came during a seek.
---@field private applied integer How many of the edits the game has had.
---@field private must_restart boolean
---@field private unreached integer? The frame that the game ended short of, for the next replay.
---@field private clock_offset number From real time to the game's, while playing.
local Play = {}
Play.__index = Play

local SLICE = 0.03 -- Seconds of an update that the game may have.
local MOST_LAG = 0.1

---@param scene string
---@param files table<string, string>
---@return Play?
---@return string? problem
function Play.new(scene, files)
    local session, problem = native.open_session("play", files)
    if not session then return nil, problem end
    local self = setmetatable({
        session = session,
        scene = scene,
        length = 0,
        playing = false,
        revision = 0,
        edits = {},
        postponed = {},
        undone = {},
        filmstrip = Filmstrip.new(),
    }, Play)
    self:restart(true)
    return self
end

function Play:close()
    self.session:close()
    self.filmstrip:forget_after(0)
end

---What happens for the first time also goes to the editor's own standard output.
---@private
---@param echo boolean
function Play:note_change(echo)
    local output = self.session:take_output()
    self.status, self.revision = self.session:status(), self.revision + 1
    if output == "" then return end
    log.add("play", output)
    self.problem = self.problem or log.first_error(output)
    if echo then log.echo(output) end
end

---@private
---@param edit LiveEdit
---@return boolean
function Play:carry_out(edit)
    local ran = true
    for _, line in ipairs(edit.lines) do
        line.failed = not self.session:evaluate(line.code, line.actor and line.actor.id)
        ran = ran and not line.failed
    end
    return ran
end

---@private
function Play:apply_due_edits()
    local edit = self.edits[self.applied + 1]
    while edit and edit.frame <= self.status.frame do
        self:carry_out(edit)
        self:note_change(false)
        self.applied = self.applied + 1
        edit = self.edits[self.applied + 1]
    end
end

---@private
---@param echo boolean
function Play:restart(echo)
    if self.outdated then self.filmstrip:doubt_after(0) end
    log.clear("play")
    self.session:start(self.scene)
    self.applied, self.seek_from, self.problem = 0, 0, nil
    self.must_restart, self.outdated = false, false
    self:note_change(echo)
    self:apply_due_edits()
end

---@private
---@return boolean finished
function Play:advance()
    local is_new = self.status.frame >= self.length
    local finished = self.session:step()
    self:note_change(is_new)
    if not finished then return false end
    self.length = math.max(self.length, self.status.frame)
    self.filmstrip:offer(self.session, self.status)
    self:apply_due_edits()
    return true
end

function Play:pause()
    native.blur()
    self.playing = false
    self.session:set_heard(false)
end

---Goes on from this frame with live input, and forgets what came after it.
function Play:resume()
    self.playing = true
    if self.target then return end
    if not self.status.running then return self:pause() end
    self.session:branch()
    self.length = self.status.frame
    self.filmstrip:forget_after(self.length)
    for i = #self.edits, self.applied + 1, -1 do
        self.edits[i] = nil
    end
    self.undone = {}
    self.session:set_heard(true)
    -- Half a frame ahead, so that the editor's own jitter does not make it skip and double frames.
    self.clock_offset = self.status.seconds - native.now() + 0.5 / self.status.rate
end

---The frame that the game is at, or on its way to.
---@return integer
function Play:position()
    return self.target or self.status.frame
end

---@param frame integer One past the end is allowed, and has no input.
function Play:seek(frame)
    self:pause()
    if not self.target then
        self.seek_began, self.seek_from = native.now(), self.status.frame
    end
    self.target = math.max(1, math.min(frame, math.max(self.length, self:position()) + 1))
end

---Starts again with the files as they are now, and comes back to this frame.
function Play:replay()
    self:seek(self.target or self.unreached or self.status.frame)
    self.must_restart, self.outdated = true, true
end

---@private
function Play:go_on_seeking()
    local ended_here = not self.status.running and self.target <= self.status.frame
    if self.must_restart or ended_here or self.target < self.status.frame then
        self:restart(false)
    end
    local deadline = native.now() + SLICE
    while self.status.frame < self.target and self:advance() do
        if native.now() > deadline and self.status.frame < self.target then return end
    end
    if self.status.running then
        self.unreached = nil
    else
        self.unreached = math.max(self.unreached or 0, math.min(self.target, self.length))
    end
    self.target = nil
    while self.postponed[1] do
        self:edit(table.unpack(table.remove(self.postponed, 1)))
    end
    if self.playing then self:resume() end
end

function Play:update()
    if self.target then self:go_on_seeking() end
    if self.target or self.playing then native.stay_awake() end
    if self.target or not self.playing then return end
    local began = native.now()
    while self.status.seconds < began + self.clock_offset and native.now() < began + SLICE do
        if not self:advance() then return self:pause() end
    end
    self.clock_offset = math.min(self.clock_offset, self.status.seconds - began + MOST_LAG)
end

---Runs Lua in the game now, and again whenever the timeline passes here. Of those in one frame with
---one `tag`, only the last is kept.
---@param label string
---@param lines LiveLine[]
---@param tag string?
---@return boolean ran
function Play:edit(label, lines, tag)
    if self.target then table.insert(self.postponed, { label, lines, tag }) end
    if self.target or not self.status.running then return false end
    local edit = { frame = self.status.frame, label = label, lines = lines, tag = tag }
    local last = self.edits[self.applied]
    if tag and last and last.tag == tag and last.frame == edit.frame then
        self.edits[self.applied] = edit
    else
        self.applied = self.applied + 1
        table.insert(self.edits, self.applied, edit)
    end
    self.undone = {}
    self.filmstrip:doubt_after(edit.frame)
    local problem, ran = self.problem, self:carry_out(edit)
    self:note_change(true)
    self.problem = problem -- A slip at the prompt is not the game's.
    return ran
end

---@return LiveEdit[] edits Those that the game has had.
function Play:edits_so_far()
    return table.move(self.edits, 1, self.applied, 1, {})
end

---@return LiveEdit? edit The last that the game has had.
function Play:last_edit()
    return self.edits[self.applied]
end

---@private
---@param frame integer
function Play:rerun_from(frame)
    self.filmstrip:doubt_after(frame)
    self:seek(self:position())
    self.must_restart = true
end

---Takes the last edit out of the timeline, with the rest of its gesture.
function Play:undo()
    local edit = not self.target and self:last_edit()
    if not edit then return end
    local gesture = {}
    repeat
        table.insert(gesture, 1, table.remove(self.edits, self.applied))
        self.applied = self.applied - 1
    until not (edit.tag and self:last_edit() and self:last_edit().tag == edit.tag)
    table.insert(self.undone, { label = edit.label, edits = gesture, after = self.applied })
    self:rerun_from(gesture[1].frame)
end

function Play:redo()
    local step = not self.target and table.remove(self.undone)
    if not step then return end
    for i, edit in ipairs(step.edits) do
        table.insert(self.edits, step.after + i, edit)
    end
    self:rerun_from(step.edits[1].frame)
end

return Play
