"""The profiler's panel and the banner of --watch, in a real window with real keys."""

import json
import time
import unittest

from support.display import Display
from support.pictures import load_picture, png_from_rows
from support.process import HANG_SECONDS
from support.watch_case import WatchCase

HERO = "component_types/Hero.lua"
CODE = """
Hero = {}
presses = 0
function Hero:OnUpdate()
    Image.DrawUI("dot", 319, 0)
    if Input.GetKeyDown("f3") then presses = presses + 1 end
end
"""
WHITE, RED, GREEN = (255, 255, 255), (255, 0, 0), (0, 255, 0)


class Overlays(WatchCase):
    def setUp(self):
        super().setUp()
        self.display = Display()
        self.addCleanup(self.display.close)
        self.put("game.config", {"initial_scene": "main", "game_title": "Overlays"})
        self.put("rendering.config", {"x_resolution": 320, "y_resolution": 180})
        self.put("images/dot.png", png_from_rows("R"))
        self.put(HERO, CODE)
        self.place("Hero")

    def open(self, driver, *arguments):
        # D-Bus and Mesa leak on their own.
        env = {"SDL_RENDER_DRIVER": driver, "ASAN_OPTIONS": "detect_leaks=0"}
        self.launch(*arguments, env=env | {"DISPLAY": self.display.name})

    def find_window(self, title="Overlays"):
        window = self.display.xdotool("search", "--sync", "--onlyvisible", "--name", title)
        self.display.xdotool("windowmove", window, 0, 0, "windowfocus", "--sync", window)
        return window

    def await_picture(self, wanted):
        deadline = time.monotonic() + HANG_SECONDS
        while not wanted(picture := self.display.grab(320, 180)):
            self.assertLess(time.monotonic(), deadline, "the window never showed it")
            time.sleep(0.02)
        return picture

    def await_game_alone(self, dot=RED):
        self.await_picture(
            lambda p: sorted(p.getcolors(99999)) == [(1, dot), (320 * 180 - 1, WHITE)]
        )

    def await_error(self):
        def is_dark_red(colour):
            return colour[0] < 90 and colour[0] > 2 * colour[1]

        picture = self.await_picture(lambda p: is_dark_red(p.getpixel((1, 179))))
        self.assertGreater(len(picture.crop((0, 140, 320, 180)).getcolors(99999)), 30)  # Text.

    def test_the_profiler_is_no_part_of_the_game(self):
        for driver in ("software", "opengl"):
            shots = [f"--screenshot={frame}:shot.png" for frame in range(0, 4000, 20)]
            self.open(driver, "--draw-log", "draws.json", *shots)
            self.ask("nil")
            self.find_window()
            self.display.xdotool("key", "F3")
            self.await_game_alone()
            self.display.xdotool("key", "shift+F3")
            # Dark, with text on it.
            self.await_picture(
                lambda p: sum(p.getpixel((1, 1))) < 150 and len(p.getcolors(99999)) > 99
            )
            self.ask("wait = Application.GetFrame() + 20")
            while self.ask("Application.GetFrame() > wait") != "true":
                pass
            self.assertEqual(self.ask("presses"), "2")
            if driver == "software":
                self.display.xdotool("key", "shift+F3")
                self.await_game_alone()
            self.assertEqual(self.stop(), 0)
            (self.folder / "game/question.txt").unlink()

            log = (self.folder / "draws.json").read_text().splitlines()
            self.assertEqual({json.loads(line)["image"] for line in log}, {"dot"})
            self.assertEqual(len(load_picture(self.folder / "shot.png").getcolors()), 2)

    def test_the_profiler_leaves_a_recording_as_it_is(self):
        self.put("component_types/Oracle.lua", "Oracle = {} print('ready')")
        self.open("software", "--record", "run.replay")
        self.await_line("ready")
        self.find_window()
        self.display.xdotool("key", "shift+F3")
        self.await_picture(lambda p: sum(p.getpixel((1, 1))) < 150 and len(p.getcolors(99999)) > 99)
        self.assertEqual(self.stop(), 0)
        self.run_engine("game", "--headless", "--strict", "--replay", "run.replay")

    def test_errors_show_until_they_are_mended(self):
        self.put(HERO, CODE + "(")
        self.open("opengl", "--watch")
        self.find_window()
        self.await_error()
        self.put(HERO, CODE)
        self.ask("nil")
        self.await_game_alone()

        for fault in (CODE + "(", CODE.replace("Input.", "Output.")):
            self.save(HERO, fault)
            self.await_error()
            self.reload("images/dot.png", png_from_rows("G"))
            self.await_picture(lambda p: p.getpixel((319, 0)) == GREEN)
            self.await_error()
            self.reload(HERO, CODE)
            self.await_game_alone(GREEN)

        self.ask("presses = 5")
        self.assertEqual(self.ask("presses"), "5")
        self.display.xdotool("key", "shift+F5")
        self.await_line("the game starts again")
        self.assertEqual(self.ask("presses"), "0")

    def test_a_config_can_change_the_window(self):
        self.open("opengl", "--watch")
        self.find_window()
        self.display.xdotool("key", "shift+F3")
        self.ask("nil")
        self.put("rendering.config", {"x_resolution": 100, "y_resolution": 50})
        self.await_line("the game starts again")
        self.ask("nil")
        self.ask("nil")
        # The panel needs 320 by 180.
        self.assertIn("400x200", self.display.xdotool("getwindowgeometry", self.find_window()))


if __name__ == "__main__":
    unittest.main()
