local Effects = require("lib.effects")
local Sound = require("lib.sound")
local show_scores = require("lib.scores")

local STORY = {
    "The beacon took the ember, and burned.",
    "Far below, one window lit, and then another.",
    "The lamplighter sat down to watch the dawn.",
}

---Tells the end of the story, and then shows the best scores.
---@class Ending : Component
Ending = { is_told = false }

function Ending:OnStart()
    Camera.SetBounds()
    Camera.SetPosition(0, 0)
    Sound.Music("music_ending")
    self.actor:StartCoroutine(self.Tell, self)
end

function Ending:Tell()
    local words = self.actor:GetComponent("TextRenderer")
    for _, line in ipairs(STORY) do
        words.text = line
        Tween.To(words, 0.8, { color_a = 255 }, { delay = 0.4 }):Wait()
        Tween.To(words, 0.6, { color_a = 0 }, { delay = 2 }):Wait()
    end
    words.text, words.size, words.color_a = "The End", 30, 255
    self.is_told = true
end

function Ending:OnUpdate()
    if not self.is_told then return end
    UI.Panel({ anchor = "bottom", x = 14, margin = 8, width = 280, autofocus = true }, function()
        show_scores()
        if UI.Button("Thank you for playing") then Effects.GoTo("title") end
    end)
end
