"""Text fields, number fields, sliders and splitters, worked from replays."""

import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.player import Player
from support.ui_case import UiCase

FIELD = """
local text, _, finished = UI.TextField(self.text or "one two.three", {width = 200, max_length = 20})
self.text = text
if finished then print(text) end
"""

# What is done once Tab has selected all of "one two.three", and what Enter then finishes with.
# Keys are pressed, and what follows '=' is typed.
EDITS = [
    ("=Žofie游戏", "Žofie游戏"),
    ("=añb left backspace", "ab"),
    ("home delete end =!", "ne two.three!"),
    ("end lctrl+left =_ lctrl+left lctrl+left =-", "one two-._three"),
    ("home lctrl+right lctrl+lshift+right =X", "oneX.three"),
    ("end lctrl+backspace home lctrl+delete", " two."),
    ("end lshift+left lshift+left lctrl+x home lctrl+v", "eeone two.thr"),
    ("lctrl+c end lctrl+v", "one two.threeone two"),
    ("=a =b lctrl+z end =?", "one two.three?"),
    ("=a lctrl+z lctrl+y =b", "ab"),
    ("delete lctrl+z lctrl+lshift+z =c", "c"),
    ("end =s lctrl+a =t", "t"),
]


class TextFields(UiCase):
    def test_editing_keys(self):
        for steps, expected in EDITS:
            with self.subTest(steps):
                player = Player().press("tab")
                for step in steps.split():
                    player.type(step[1:]) if step[0] == "=" else player.press(step)
                self.assertEqual(self.use(FIELD, player.press("return")), [expected])

    def test_escape_restores_and_an_untouched_field_finishes_nothing(self):
        player = Player().press("tab", "return", "return").type("no").press("escape")
        self.assertEqual(self.use(FIELD, player), ["one two.three"])

    def test_a_paste_is_one_line_and_is_not_doubled_by_its_key(self):
        player = Player().press("tab", "lctrl+c")
        player.send("key_down lctrl", r'paste "a\nb\n"', "key_down v", "key_up v", "key_up lctrl")
        self.assertEqual(self.use(FIELD, player.press("return")), ["a b"])

    def test_a_shortcut_goes_by_the_letter_on_the_key(self):
        player = Player().press("tab").type("x")
        player.send("key_down lctrl", "key_label z", "key_down y", "key_up y", "key_up lctrl")
        player.press("end").type("!").press("return")
        self.assertEqual(self.use(FIELD, player), ["one two.three!"])

    def test_a_held_key_repeats_after_a_delay(self):
        # Once, again after 24 frames, and then every other frame.
        player = Player().press("tab", "end").send("key_down backspace").wait(27)
        player.send("key_up backspace").press("return")
        self.assertEqual(self.use(FIELD, player), ["one two.t"])

    def test_the_mouse_selects(self):
        word = Player().click(15, 13).click(15, 13).type("1").press("return")
        self.assertEqual(self.use(FIELD, word), ["1 two.three"])
        whole = Player().drag((190, 13), (2, 13)).type("2").click(300, 200)
        self.assertEqual(self.use(FIELD, whole), ["2"])

    def test_input_in_one_frame_keeps_its_order_across_fields(self):
        update = """
        self.a, self.b = UI.TextField(self.a or ""), UI.TextField(self.b or "")
        if UI.IsSubmitted() then print(self.a, self.b) end
        """
        tab = ("key_down tab", "key_up tab")
        player = Player().send(*tab, "text x", *tab, "text y", "key_down return").wait(6)
        self.assertEqual(self.use(update, player), ["x y"])

    def test_an_edit_finishes_before_the_click_that_replaces_its_field(self):
        update = """
        if UI.Button("next") then print("next") end
        local text, _, finished = UI.TextField("kept only when finished")
        if finished then print(text) end
        """
        player = Player().press("tab", "tab").type("a").type("b").move(10, 10)
        player.send("mouse_down 1", "mouse_up 1")
        self.assertEqual(self.use(update, player), ["ab", "next"])

    def test_a_prompt_keeps_the_focus_and_takes_the_games_text(self):
        update = """
        if frame == 0 then UI.SetFocus("prompt") end
        self.text = UI.TextField(self.text or "", {id = "prompt", keep_focus = true})
        if UI.IsSubmitted() then print(self.text) self.text = "" end
        if Input.GetKeyDown("up") then self.text = "again" end
        """
        player = Player().type("a").press("return", "up").type("!").press("return")
        self.assertEqual(self.use(update, player), ["a", "again!"])


NUMBER = """
local value, changed, finished = %s
if changed or finished then print(value, finished) end
if finished or %s then self.value = value end
"""


class Numbers(UiCase):
    def check(self, call, player, expected):
        for keeps_every_change in ("true", "false"):
            with self.subTest(keeps_every_change=keeps_every_change):
                self.assertEqual(self.use(NUMBER % (call, keeps_every_change), player), expected)

    def test_dragging_a_number(self):
        player = Player().drag((20, 13), (30, 13), (23, 13), (300, 13))
        call = "UI.NumberField(self.value or 0, {max = 5})"
        self.check(call, player, ["1.0 false", "0.3 false", "5.0 false", "5.0 true"])

    def test_typing_a_number(self):
        player = Player().click(20, 13).type("7").type("0").press("down", "return")
        call = "UI.NumberField(self.value or 1, {integer = true, max = 50})"
        self.check(call, player, ["7 false", "50 false", "49 false", "49 true"])

    def test_what_is_not_a_number_restores_the_value(self):
        player = Player().click(20, 13).type("2").type("x").press("return")
        self.check("UI.NumberField(self.value or 1.5)", player, ["2.0 false", "1.5 true"])

    def test_a_slider_follows_the_mouse_and_the_keys(self):
        # The knob is 14 wide, so its centre runs from 7 to 107.
        player = Player().drag((57, 13), (399, 200)).press("tab", "left")
        call = 'UI.Slider(self.value or 0, 0, 10, {step = 1, width = 114, detail = ""})'
        self.check(call, player, ["5 false", "10 false", "10 true", "9 true"])

    def test_a_splitter_sizes_the_pane_that_does_not_grow(self):
        update = """
        UI.Row({width = "grow", height = 100, gap = 0}, function()
            self.left, self.right = self.left or 100, self.right or 100
            UI.Panel({width = self.left}, function() end)
            self.left = UI.Splitter(self.left)
            UI.Panel({width = "grow"}, function() end)
            self.right = UI.Splitter(self.right, {min = 80})
            UI.Panel({width = self.right}, function() end)
        end)
        if Input.GetKeyDown("f1") then print(self.left, self.right) end
        """
        player = Player().drag((102, 50), (132, 50)).drag((299, 50), (289, 50)).press("f1")
        player.drag((289, 50), (399, 50)).press("f1")
        self.assertEqual(self.use(update, player), ["130 110", "130 80"])


if __name__ == "__main__":
    unittest.main()
