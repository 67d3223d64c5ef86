"""The UI under a real mouse, keyboard and clipboard, on a private X server."""

import subprocess
import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.display import Display, LiveGame
from support.engine_case import EngineCase
from support.process import HANG_SECONDS, describe_crash

# F2 is answered a few frames later, to show that all before it has had its effect.
FORM = """
local function say(line)
    print(line)
    io.stdout:flush()
end
if frame == 5 then say("ready") end
self.text = UI.TextField(self.text or "", {width = 300})
if UI.IsSubmitted() then say("text " .. self.text) end
if UI.Button("Send", {width = 100}) then say("clicked") end
if Input.GetKeyDown("f2") then self.answer_at = frame + 10 end
if frame == self.answer_at then say("done") end
"""


class Window(EngineCase):
    def setUp(self):
        super().setUp()
        display = Display()
        self.addCleanup(display.close)
        self.xdotool = display.xdotool
        self.env |= {"DISPLAY": display.name, "LC_ALL": "C.UTF-8", "XMODIFIERS": "@im=none"}
        # D-Bus and Mesa leak, and an unloaded driver has no name to suppress it by.
        self.env["ASAN_OPTIONS"] = self.env.get("ASAN_OPTIONS", "") + ":detect_leaks=0"
        size = {"x_resolution": 320, "y_resolution": 100}
        self.write_game(FORM, config={"game_title": "Form"}, rendering=size)
        command = [self.engine, "game", "--record", "run.replay"]
        self.game = LiveGame(command, self.folder, self.env)
        self.addCleanup(self.game.close)
        self.assertEqual(self.game.next_line(), "ready")
        self.window = self.xdotool("search", "--sync", "--onlyvisible", "--name", "^Form$")
        self.xdotool("windowfocus", "--sync", self.window)

    def press(self, *keys):
        self.xdotool("key", *keys, "F2")
        return list(iter(self.game.next_line, "done"))

    def click(self, x, y):
        self.xdotool("mousemove", "--window", self.window, x, y, "click", 1)
        return self.press()

    def clipboard(self):
        command = ["xclip", "-selection", "clipboard", "-out"]
        return subprocess.check_output(command, env=self.env, timeout=HANG_SECONDS).decode()

    def put_on_clipboard(self, text):
        command = ["xclip", "-selection", "clipboard", "-quiet", self.write("clip", text)]
        owner = subprocess.Popen(command, env=self.env, stderr=subprocess.PIPE)
        self.addCleanup(owner.communicate)
        self.addCleanup(owner.kill)
        next(line for line in owner.stderr if b"Waiting" in line)
        self.assertEqual(self.clipboard(), text)

    def test_typing_copying_and_pasting_are_recorded_and_replayed(self):
        self.assertEqual(self.click(50, 45), ["clicked"])
        self.assertEqual(self.click(50, 13), [])
        self.press("shift+h", "i", "plusminus", "x", "BackSpace", "ctrl+a", "ctrl+c")
        self.assertEqual(self.clipboard(), "Hi±")

        self.put_on_clipboard(" Žofie\n游戏")
        self.assertEqual(self.press("End", "ctrl+v", "Return"), ["text Hi± Žofie 游戏"])
        self.put_on_clipboard("private")
        self.press("ctrl+v")  # With no field being edited.

        exit_code, stderr = self.game.stop()
        self.assertIsNone(describe_crash(exit_code, stderr), stderr)
        self.assertNotIn("private", (self.folder / "run.replay").read_text(encoding="utf-8"))
        replayed = self.run_engine("game", "--headless", "--replay", "run.replay").stdout
        lines = [line for line in replayed.splitlines() if line != "done"]
        self.assertEqual(lines, ["ready", "clicked", "text Hi± Žofie 游戏"])


if __name__ == "__main__":
    unittest.main()
