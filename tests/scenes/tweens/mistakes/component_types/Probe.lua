Probe = {}

local function try(...)
    print((select(2, pcall(...)):gsub("to '[%w.]+'", "to '?'")))
end

function Probe:OnStart()
    local thing = { alpha = 0, name = "x", at = Vector2() }
    try(Tween.To, thing, 1, { alpah = 1 })
    try(Tween.To, self.actor:AddComponent("Transform"), 1, { rotaton = 1 })
    try(Tween.To, self.actor:AddComponent("ParticleSystem"), 1, { start_speed_max = 1 })
    try(Tween.To, thing, 1, { name = 1 })
    try(Tween.To, thing, 1, { at = 1 })
    try(Tween.To, thing, 1, { alpha = Vector2() })
    try(Tween.To, thing, 1, { alpha = "1" })
    try(Tween.To, thing, 1, { alpha = 0 / 0 })
    try(Tween.To, thing, 1, {}, { ease = "out_bonce" })
    try(Tween.To, thing, 1, {}, { dealy = 1 })
    try(Tween.To, thing, 1, {}, { loops = 0 })
    try(Tween.To, thing, 0, {}, { loops = math.huge })
    try(Tween.To, thing, -1, {})
    self.tween = Tween.To(thing, 1, { alpha = 1 }, { ease = function() end })
    try(Tween.Sequence, { "soon" })
    try(Tween.Sequence, { self.tween, self.tween })
    try(Tween.Sequence, { Tween.To(thing, 1, {}, { loops = math.huge }) })
    try(self.tween.Wait, self.tween)
end

function Probe:OnUpdate()
    if Application.GetFrame() == 1 then try(Tween.Sequence, { self.tween }) end
    if Application.GetFrame() == 2 then print(self.tween:IsRunning()) end
end
