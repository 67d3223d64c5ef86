"""Text typed on a real keyboard, in a window on a private X server."""

import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.display import Display, LiveGame
from support.engine_case import EngineCase
from support.process import describe_crash

# F1 opens and closes the text field, and T opens it again at once. F2 only answers, to show that
# all before it has been seen.
PROBE = """
Probe = {}
local function say(line)
    print(line)
    io.stdout:flush()
end
function Probe:OnKeyDown(key)
    if key == "t" then self.field.enabled = true end
end
function Probe:OnUpdate()
    if Application.GetFrame() == 5 then say("ready") end
    if Input.GetKeyDown("f1") then
        self.field = self.field or self.actor:AddComponent("Field")
        self.field.enabled = not self.open
        self.open, self.answer_at = not self.open, Application.GetFrame() + 2
    end
    if Input.GetKeyDown("f2") or Application.GetFrame() == self.answer_at then say("done") end
end
"""

FIELD = """
Field = {}
function Field:OnTextInput(text) print("text " .. text) end
function Field:OnKeyDown(key)
    if key == "h" or key == "backspace" then print("key " .. key) end
end
"""


class TextInputTest(EngineCase):
    def setUp(self):
        super().setUp()
        display = Display()
        self.addCleanup(display.close)
        self.xdotool = display.xdotool
        self.env |= {"DISPLAY": display.name, "LC_ALL": "C.UTF-8", "XMODIFIERS": "@im=none"}
        # D-Bus and Mesa leak, and an unloaded driver has no name to suppress it by.
        self.env["ASAN_OPTIONS"] = self.env.get("ASAN_OPTIONS", "") + ":detect_leaks=0"
        self.write_game("", config={"game_title": "Typing"})
        self.write("game/component_types/Probe.lua", PROBE)
        self.write("game/component_types/Field.lua", FIELD)
        self.game = LiveGame([self.engine, "game"], self.folder, self.env)
        self.addCleanup(self.game.close)
        self.assertEqual(self.game.next_line(), "ready")
        window = self.xdotool("search", "--sync", "--onlyvisible", "--name", "^Typing$")
        self.xdotool("windowfocus", "--sync", window)

    def tearDown(self):
        exit_code, stderr = self.game.stop()
        self.assertIsNone(describe_crash(exit_code, stderr), stderr)
        self.assertEqual(exit_code, 0, stderr)

    def press(self, *keys):
        """The last key is one that the game answers. Gives what it printed until then."""
        self.xdotool("key", *keys)
        return list(iter(self.game.next_line, "done"))

    def test_text_follows_the_layout_and_keeps_its_order_with_keys(self):
        self.press("F1")
        self.assertEqual(
            self.press("shift+h", "i", "BackSpace", "space", "shift+1", "plusminus", "F2"),
            ["key h", "text H", "text i", "key backspace", "text  ", "text !", "text ±"],
        )

    def test_text_arrives_only_while_the_field_is_enabled(self):
        self.assertEqual(self.press("a", "F1"), [])
        self.assertEqual(self.press("b", "F2"), ["text b"])
        self.assertEqual(self.press("F1"), [])
        self.assertEqual(self.press("c", "F1"), [])
        self.assertEqual(self.press("d", "F2"), ["text d"])

    def test_the_window_takes_no_text_while_nobody_listens(self):
        self.press("F1")
        self.press("F1")
        self.assertEqual(self.press("t", "F2"), [])
        self.assertEqual(self.press("t", "F2"), ["text t"])


if __name__ == "__main__":
    unittest.main()
