Probe = { x = 0, y = 0, looped = 0, yoyo = 0, quick = 0 }

local function say(word)
    return function() print(word) end
end

function Probe:OnStart()
    Tween.Sequence({
        Tween.To(self, 0.2, { x = 2 }),
        0.1,
        say("call"),
        { Tween.To(self, 0.2, { x = 4 }), Tween.To(self, 0.1, { y = 8 }) },
    }, { on_end = say("end") })
    Tween.Sequence({ Tween.To(self, 0.2, { looped = 2 }), Tween.By(self, 0.2, { looped = 4 }) },
                   { loops = 2 })
    Tween.Sequence({
        Tween.To(self, 0.2, { yoyo = 2 }),
        Tween.Sequence({ Tween.To(self, 0.2, { yoyo = 6 }), say("turn") }),
    }, { yoyo = true })
    local function step() return Tween.By(self, 0.04, { quick = 1 }) end
    Tween.Sequence({ step(), step(), step() })
end

local function short(value)
    return math.type(value) == "float" and string.format("%.1f", value) or value
end

function Probe:OnLateUpdate()
    print(Application.GetFrame(), short(self.x) .. " " .. self.y, short(self.looped),
          short(self.yoyo), short(self.quick))
end
