"""Widgets that come and go at random, with odd options, under random input. Nothing may crash."""

import random
import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.player import Player
from support.ui_case import UiCase

# The tree stays the same for a few frames at a time, so that its widgets can be used.
TREE = """
math.randomseed(%d + frame // 15)
local function pick(...) return (select(math.random(select("#", ...)), ...)) end
local function options(own)
    own = own or {}
    own.id, own.disabled = pick(nil, nil, 1, 2), pick(false, false, false, false, false, true)
    own.width, own.height = pick(nil, nil, 0, 90, "grow", "50%%", 1e30), pick(nil, nil, 60, "grow")
    own.anchor, own.padding = pick(nil, nil, nil, "center", "right"), pick(nil, nil, 0, 30)
    own.tooltip, own.autofocus = pick(nil, "tip"), math.random(20) == 1
    return own
end
local function count(value, changed)
    self.uses = (self.uses or 0) + (changed and 1 or 0)
    return value
end
local fill
local WIDGETS = {
    function() count(nil, UI.Button("b", options())) end,
    function() count(nil, UI.MenuItem("", options())) end,
    function() UI.Label("a \\xff label", options({wrap = true})) end,
    function() self.t = count(UI.TextField(self.t or "\\xff", options({label = "l"}))) end,
    function() self.n = count(UI.NumberField(self.n or 0, options({step = pick(0, 1, 1e38)}))) end,
    function() count(UI.Slider(0, pick(0, -1e38), pick(0, 1e-38, 1e38), options())) end,
    function() count(UI.Dropdown(pick(nil, 2, 99), pick({}, {"x", "y"}), options())) end,
    function() count(UI.Tabs(1, {"x", "y"}, options())) end,
    function() count(UI.Splitter(50, options())) end,
    function() pick(UI.SetFocus, UI.OpenPopup, UI.ScrollTo)(1, pick(-1, 3, math.huge)) end,
    function(body) UI.Row(options({scroll = pick(true, false)}), body) end,
    function(body) UI.Panel(options({scroll = pick(true, false), title = "t"}), body) end,
    function(body) UI.TreeNode("n", options({default_open = true}), body) end,
    function(body) UI.Menu("m", options(), body) end,
    function(body) UI.Popup(1, body) UI.ContextMenu(body) end,
    function(body) if math.random(4) == 1 then UI.Modal(options(), body) end end,
    function(body) UI.Custom(options(), function() Draw.Rect(0, 0, 9, 9) body() end) end,
    function() UI.List(pick(0, 5, 1e12), {height = 80}, function(i) UI.Selectable(i) end) end,
    function(body) pcall(UI.Column, function() body() error() end) end,
    function()
        Text.DrawEx("a b", pick(0, 1e30), 9, {scale = pick(0, 1e-9, 3, 1e30), outline = pick(0, 64),
                                             rotation = pick(0, 1e20), width = pick(0, 1e-9, 1e38)})
    end,
}
function fill(depth)
    for _ = 1, depth < 3 and 6 - 2 * depth or 0 do
        local seed = math.random(1 << 30)
        WIDGETS[math.random(#WIDGETS)](function() fill(depth + 1) end)
        UI.DragSource("kind", 1)
        UI.DropTarget("kind")
        math.randomseed(seed)
    end
end
fill(0)
if Input.GetKeyDown("f1") then print(self.uses) end
"""

KEYS = """tab tab tab lshift+tab return return escape left right up down pagedown end home backspace
application lctrl+z lctrl+y lctrl+x lctrl+v lshift+left lctrl+backspace""".split()


class RandomUse(UiCase):
    def test_nothing_crashes_and_some_of_it_works_widgets(self):
        for seed in range(3):
            chance, player = random.Random(seed), Player()
            for _ in range(700):
                place = f"{chance.randrange(400)} {chance.randrange(300)}"
                button = chance.choice([1, 1, 1, 3])
                if chance.random() < 0.5:
                    player.press(chance.choice(KEYS))
                else:
                    events = [f"mouse_move {place}", f"mouse_down {button}", f"mouse_up {button}"]
                    player.send(*chance.sample(events + ["scroll -1", "text 1é"], 3))
                player.wait(-1)
            with self.subTest(seed):
                shots = [f"--screenshot={frame}:shot.png" for frame in range(10, 700, 100)]
                printed = self.use(TREE % (1000 * seed), player.press("f1"), *shots)
                self.assertGreater(int(printed[0]), 0)


if __name__ == "__main__":
    unittest.main()
