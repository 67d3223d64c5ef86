"""Fullscreen and focus, which need a window manager: Openbox on a private X server."""

import shutil
import subprocess
import sys
import time
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.display import SCREEN_SIZE, Display, LiveGame
from support.engine_case import EngineCase
from support.process import HANG_SECONDS, describe_crash

RED, BLACK = (255, 0, 0), (0, 0, 0)
WINDOW_SIZE = (320, 180)
RENDERING = {"x_resolution": 320, "y_resolution": 180, "clear_color_g": 0, "clear_color_b": 0}

# With no bindings, every key and click reaches the game.
OPENBOX_CONFIG = '<openbox_config xmlns="http://openbox.org/3.4/rc"/>'

# F1 is answered some frames later, when all before it has been shown.
REPORT_INPUT = """
    if frame == 5 then print("ready") end
    for _, key in ipairs({ "a", "return" }) do
        if Input.GetKeyDown(key) then print("down " .. key) end
        if Input.GetKeyUp(key) then print("up " .. key) end
    end
    if Input.GetMouseButtonDown(1) then
        local at = Input.GetMousePosition()
        print(string.format("click at %d %d", at.x // 1, at.y // 1))
    end
    if Input.GetMouseButtonUp(1) then print("up mouse") end
    if Input.GetKeyDown("f") then Application.SetFullscreen(true) end
    if Input.GetKeyDown("w") then Application.SetFullscreen(false) end
    if Input.GetKeyDown("r") then Application.Restart() end
    if Input.GetKeyDown("f1") then self.answer_at = frame + 40 end
    if frame == self.answer_at then print("settled") end
    io.stdout:flush()
"""


class FullscreenTest(EngineCase):
    def setUp(self):
        super().setUp()
        self.display = Display()
        self.addCleanup(self.display.close)
        self.xdotool = self.display.xdotool
        self.env["DISPLAY"] = self.display.name
        # D-Bus and Mesa leak; see test_window.py.
        self.env["ASAN_OPTIONS"] = self.env.get("ASAN_OPTIONS", "") + ":detect_leaks=0"
        self.start_window_manager()

    def start_window_manager(self):
        config = self.write("openbox.xml", OPENBOX_CONFIG)
        manager = subprocess.Popen(
            ["openbox", "--sm-disable", "--config-file", config, "--startup", "touch managing"],
            cwd=self.folder,
            env=self.env,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        self.addCleanup(manager.wait)
        self.addCleanup(manager.kill)
        self.wait_until((self.folder / "managing").exists)

    def wait_until(self, condition):
        deadline = time.monotonic() + HANG_SECONDS
        while not condition():
            self.assertLess(time.monotonic(), deadline, "this never came true")
            time.sleep(0.02)

    def open_game(self, *arguments, title="Fullscreen test", update="", **rendering):
        """Gives the running game and its window, which has the focus."""
        self.write_game(update + REPORT_INPUT, title, {"game_title": title}, RENDERING | rendering)
        game = LiveGame([self.engine, title, *arguments], self.folder, self.env)
        self.addCleanup(game.close)
        self.addCleanup(self.assert_closes_cleanly, game)
        self.assertEqual(game.next_line(), "ready")
        window = self.xdotool("search", "--sync", "--onlyvisible", "--name", f"^{title}$")
        self.xdotool("windowactivate", "--sync", window)
        return game, window

    def assert_closes_cleanly(self, game):
        exit_code, stderr = game.stop()
        self.assertIsNone(describe_crash(exit_code, stderr), stderr)
        self.assertEqual(exit_code, 0, stderr)

    def settle(self, game):
        """Gives every line that the input sent so far has caused."""
        self.xdotool("key", "F1")
        return list(iter(game.next_line, "settled"))

    def size_of(self, window):
        lines = self.xdotool("getwindowgeometry", "--shell", window).split()
        geometry = dict(line.split("=") for line in lines)
        return int(geometry["WIDTH"]), int(geometry["HEIGHT"])

    def assert_comes_to_rest_at(self, size, game, window):
        self.wait_until(lambda: self.size_of(window) == size)
        self.assertEqual(self.settle(game), [])
        self.assertEqual(self.size_of(window), size)

    def assert_fullscreen(self, game, window):
        self.assert_comes_to_rest_at(SCREEN_SIZE, game, window)
        # 2.5 times the size, between bars of 75 pixels.
        screen = self.display.grab(*SCREEN_SIZE)
        for x in (0, 799):
            column = [screen.getpixel((x, y)) for y in (0, 74, 75, 524, 525, 599)]
            self.assertEqual(column, [BLACK, BLACK, RED, RED, BLACK, BLACK])

    def assert_windowed(self, game, window):
        self.assert_comes_to_rest_at(WINDOW_SIZE, game, window)
        colours = self.display.grab(*SCREEN_SIZE).getcolors(800 * 600)
        self.assertIn((320 * 180, RED), colours)

    def test_flag_starts_in_fullscreen_and_clicks_are_converted(self):
        game, window = self.open_game("--fullscreen")
        self.assert_fullscreen(game, window)
        self.xdotool("mousemove", 251, 176, "click", 1)
        self.assertEqual(self.settle(game), ["click at 100 40", "up mouse"])

    def test_config_starts_in_fullscreen_and_leaving_gives_the_resolution(self):
        game, window = self.open_game(fullscreen=True)
        self.assert_fullscreen(game, window)
        self.xdotool("key", "alt+Return")
        self.assert_windowed(game, window)

    def test_alt_enter_switches_and_does_not_reach_the_game(self):
        game, window = self.open_game()
        self.assert_windowed(game, window)
        self.xdotool("key", "alt+Return")
        self.assert_fullscreen(game, window)
        self.xdotool("key", "alt+Return")
        self.assert_windowed(game, window)
        self.xdotool("key", "Return")
        self.assertEqual(self.settle(game), ["down return", "up return"])

    def test_holding_alt_enter_switches_once(self):
        count_frames = """
            self.held = Input.GetKey("lalt") and (self.held or 0) + 1 or 0
            if self.held == 90 then print("held long") end
        """
        game, window = self.open_game(update=count_frames)
        self.xdotool("keydown", "alt+Return")
        self.assertEqual(game.next_line(), "held long")
        self.xdotool("keyup", "Return", "keyup", "alt")
        self.assert_fullscreen(game, window)

    def test_script_switches(self):
        game, window = self.open_game()
        for _ in range(2):
            self.xdotool("key", "f")
            self.assert_fullscreen(game, window)
        self.xdotool("key", "w")
        self.assert_windowed(game, window)

    def test_script_switches_before_the_window_is_shown(self):
        at_once = "if frame == 0 then Application.SetFullscreen(true) end"
        self.assert_fullscreen(*self.open_game(update=at_once))

    def test_restart_stays_in_fullscreen(self):
        game, window = self.open_game()
        self.xdotool("key", "f")
        self.assert_fullscreen(game, window)
        self.xdotool("key", "r")
        self.assertEqual(game.next_line(), "ready")
        self.assert_fullscreen(game, window)

    def test_scripts_see_the_window_and_a_recording_keeps_what_they_saw(self):
        answer = """
            if Input.GetKeyDown("q") then print(Application.IsFullscreen()) end
            if Input.GetKeyDown("b") then self.awaits_blur = true print("waiting") end
            if self.awaits_blur and not Application.HasFocus() then
                self.awaits_blur = false
                print("lost")
            end
            if Input.GetKeyDown("h") then print(Application.HasFocus()) end
        """
        _, other_window = self.open_game(title="Other")
        game, window = self.open_game("--fullscreen", "--record", "run.replay", update=answer)
        self.xdotool("key", "q")
        self.assertEqual(self.settle(game), ["true"])
        self.xdotool("key", "alt+Return")
        self.assert_windowed(game, window)
        self.xdotool("key", "q", "key", "b")
        self.assertEqual(self.settle(game), ["false", "waiting"])
        self.xdotool("windowactivate", "--sync", other_window)
        self.assertEqual(game.next_line(), "lost")
        self.xdotool("windowactivate", "--sync", window, "key", "h")
        self.assertEqual(self.settle(game), ["true"])

        shutil.copy(self.folder / "run.replay", self.folder / "so_far.replay")
        run = self.run_engine("Fullscreen test", "--headless", "--strict", "--replay=so_far.replay")
        answers = [line for line in run.stdout.split() if line not in ("ready", "settled")]
        self.assertEqual(answers, ["true", "false", "waiting", "lost", "true"])

    def test_losing_focus_releases_keys_and_mouse_buttons(self):
        _, other_window = self.open_game(title="Other")
        game, window = self.open_game("--fullscreen")
        self.assert_fullscreen(game, window)
        self.xdotool("keydown", "a", "mousemove", 251, 176, "mousedown", 1)
        self.assertEqual([game.next_line(), game.next_line()], ["down a", "click at 100 40"])
        self.xdotool("windowactivate", "--sync", other_window)
        self.assertEqual([game.next_line(), game.next_line()], ["up a", "up mouse"])

        self.xdotool("keyup", "a", "mouseup", 1, "windowactivate", "--sync", window)
        self.assert_fullscreen(game, window)


if __name__ == "__main__":
    unittest.main()
