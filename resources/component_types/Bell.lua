local Sound = require("lib.sound")

---Scenery that swings from side to side, once a bar.
---@class Bell : Component
Bell = { swing = 25 }

function Bell:OnStart()
    Audio.RegisterBeat(Sound.MUSIC, self.OnBeat)
end

---@param beat integer
function Bell:OnBeat(beat)
    if beat % 2 ~= 0 then return end
    self.swing = -self.swing
    Tween.To(self.actor:GetComponent("Transform"), 1, { rotation = self.swing },
        { ease = "in_out_sine" })
end
