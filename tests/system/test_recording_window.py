"""Games played by hand in a real window are recorded, then replayed headless and in a window."""

import subprocess
import sys
import time
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.display import Display
from support.engine_case import EngineCase
from support.process import HANG_SECONDS

ROOT = Path(__file__).resolve().parents[2]

REPORT = """
    function Probe.OnTextInput(me, text) me.typed = (me.typed or "") .. text end
    local at = Input.GetMousePosition()
    local line = ("%s %s %s %s %s"):format(self.typed, at.x, Input.GetKey("left"),
        Input.GetMouseScrollDelta(), math.random(1 << 50))
    Text.Draw(line, 0, 0)
    if Input.GetKeyDown("f5") then Application.Restart() end
"""


class LiveRecordingTest(EngineCase):
    def setUp(self):
        super().setUp()
        self.display = Display()
        self.addCleanup(self.display.close)
        self.env["DISPLAY"] = self.display.name
        # D-Bus and Mesa leak; test_recording.py checks the same code for leaks.
        self.env["ASAN_OPTIONS"] = self.env.get("ASAN_OPTIONS", "") + ":detect_leaks=0"

    def recording(self):
        path = self.folder / "run.replay"
        return path.read_text() if path.exists() else ""

    def wait_for(self, process, condition):
        deadline = time.monotonic() + HANG_SECONDS
        while not condition(self.recording()):
            self.assertIsNone(process.poll())
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.02)

    def wait_frames(self, process, count):
        goal = self.recording().count(" check ") + count
        self.wait_for(process, lambda text: text.count(" check ") >= goal)

    def record(self, game, title, moves):
        """Each move is a command for xdotool. Gives the draw log."""
        command = [self.engine, game, "--record", "run.replay", "--draw-log", "live", "--strict"]
        process = subprocess.Popen(command, cwd=self.folder, env=self.env)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        self.wait_frames(process, 2)
        window = self.display.xdotool("search", "--sync", "--onlyvisible", "--name", f"^{title}$")
        self.display.xdotool("windowmove", window, 0, 0, "windowfocus", "--sync", window)
        for move in moves:
            self.display.xdotool(*move.split())
            self.wait_frames(process, 4)
        process.terminate()
        self.assertEqual(process.wait(HANG_SECONDS), 0)
        return (self.folder / "live").read_text()

    def assert_repeats(self, game, title, moves, events):
        live = self.record(game, title, moves)
        for event in events:
            self.assertIn(f" {event}", self.recording())
        frames = self.recording().splitlines()[-1].removesuffix(" end")
        replay = (game, "--replay", "run.replay", "--strict", "--draw-log", "-")
        for options in (("--headless",), ("--uncapped", "--frames", frames)):
            run = self.run_engine(*replay, *options)
            self.assertEqual(run.stderr, "")
            self.assertTrue(run.stdout == live, f"the draws differ with {options}")
        return live

    def test_text_wheel_focus_and_a_restart(self):
        game = self.write_game(REPORT, config={"game_title": "Probe"})
        root = self.display.xdotool("search", "--maxdepth", 0, "--name", "")
        moves = ['type Hi#"', "mousemove 50 60", "click 4", "key F5", "keydown Left"]
        moves += [f"windowfocus {root}"]
        events = ['text "', "scroll 1", "mouse_move 50 60", "key_down f5", "key_up left"]
        self.assertIn('"text":"Hi#\\" 50.0', self.assert_repeats(game, "Probe", moves, events))

    def test_a_whole_game(self):
        moves = ["key space", "mousemove 500 300", "mousedown 1", "keydown Right", "mouseup 1"]
        self.assert_repeats(ROOT / "examples/firefly-parade", "Firefly Parade", moves, ["key_down right"])

    def test_the_physics_playground(self):
        moves = ["mousemove 400 200", "click 3", "keydown Right", "key space", "key Up", "key g"]
        game = ROOT / "examples/physics-playground"
        self.assert_repeats(game, "Physics Playground", moves, ["mouse_down 3", "key_down space"])

    def test_the_particle_gallery(self):
        moves = ["mousemove 300 200", "click 1", "key Right", "key space", "click 1"]
        game = ROOT / "examples/particle-gallery"
        self.assert_repeats(game, "Particle gallery", moves, ["mouse_down 1", "key_down right"])


if __name__ == "__main__":
    unittest.main()
