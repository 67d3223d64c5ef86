"""What a real window shows with "integer_scale" and with "interpolate"."""

import json
import sys
import time
import unittest
from pathlib import Path

from PIL import Image

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.display import Display, LiveGame
from support.engine_case import EngineCase
from support.pictures import load_picture, png_from_rows
from support.process import HANG_SECONDS, describe_crash

RED = (255, 0, 0)

PIXEL_ART = """
    Image.DrawUI("checks", 0, 0)
    Image.DrawEx("checks", 0.305, 0.2, 0, 1, 1, 0, 0, 255, 255, 255, 255, 0)
    Text.Draw("Aa", 110, 5, "default", 16, 0, 0, 0, 255)
    if Input.GetMouseButtonDown(1) then
        local at = Input.GetMousePosition()
        print(string.format("%d %d", at.x // 1, at.y // 1))
    end
"""

# Each update draws the dot at one of two places.
TO_AND_FRO = 'Image.DrawUI("dot", 10 + frame % 2 * 20, 0)'


class DisplayTest(EngineCase):
    def setUp(self):
        super().setUp()
        self.display = Display()
        self.addCleanup(self.display.close)
        self.xdotool = self.display.xdotool
        self.env["DISPLAY"] = self.display.name
        # D-Bus and Mesa leak.
        self.env["ASAN_OPTIONS"] = self.env.get("ASAN_OPTIONS", "") + ":detect_leaks=0"
        self.write("game/images/dot.png", png_from_rows("R"))
        self.write("game/images/checks.png", png_from_rows(*["RG" * 8, "BY" * 8] * 8))

    def open_game(self, update, rendering, *arguments, rate=60):
        """Gives the running game of 160 by 90 pixels, and its window at the screen's top left."""
        self.write_game(
            update + '\nif frame == 1 then print("ready") end io.stdout:flush()',
            config={"game_title": "Display test", "updates_per_second": rate},
            rendering={"x_resolution": 160, "y_resolution": 90, **rendering},
        )
        game = LiveGame([self.engine, "game", *arguments], self.folder, self.env)
        self.addCleanup(game.close)
        self.assertEqual(game.next_line(), "ready")
        window = self.xdotool("search", "--sync", "--onlyvisible", "--name", "^Display test$")
        self.xdotool("windowmove", window, 0, 0, "windowfocus", "--sync", window)
        return game, window

    def stop(self, game):
        exit_code, stderr = game.stop()
        self.assertIsNone(describe_crash(exit_code, stderr), stderr)
        self.assertEqual(exit_code, 0, stderr)

    def watch(self, width, height):
        """Pictures of the screen, one after another, until the caller has seen what it wants."""
        deadline = time.monotonic() + HANG_SECONDS
        while time.monotonic() < deadline:
            yield self.display.grab(width, height)
        self.fail("the window never showed what was expected")

    def check_integer_scale(self, driver):
        self.env["SDL_RENDER_DRIVER"] = driver
        rendering = {"integer_scale": True, "subpixel": True}
        game, window = self.open_game(PIXEL_ART, rendering, "--screenshot", "0:small.png")
        small = load_picture(self.folder / "small.png").convert("RGB")
        self.assertEqual([small.getpixel((x, 0)) for x in (0, 1)], [RED, (0, 255, 0)])

        # There is room for 3.75 times the game.
        self.xdotool("windowsize", "--sync", window, 600, 400)
        expected = Image.new("RGB", (600, 400))
        expected.paste(small.resize((480, 270), Image.NEAREST), (60, 65))
        next(seen for seen in self.watch(600, 400) if seen.tobytes() == expected.tobytes())

        clicks = ((62, 67, "0 0"), (63, 68, "1 1"), (537, 332, "159 89"), (5, 215, "0 50"))
        for x, y, pixel in clicks:
            self.xdotool("mousemove", x, y, "click", 1)
            self.assertEqual(game.next_line(), pixel)
        self.stop(game)

    def test_integer_scale_with_opengl(self):
        self.check_integer_scale("opengl")

    def test_integer_scale_with_the_software_renderer(self):
        self.check_integer_scale("software")

    def places_of_the_dot(self):
        for picture in self.watch(160, 1):
            yield from (x for x in range(160) if picture.getpixel((x, 0)) == RED)

    def test_interpolation_shows_places_that_no_update_drew(self):
        game, _ = self.open_game(TO_AND_FRO, {"interpolate": True}, "--draw-log", "log", rate=2)
        between = set()
        for x in self.places_of_the_dot():
            self.assertIn(x, range(10, 31))
            between |= {x} - {10, 30}
            if len(between) == 8:
                break
        self.stop(game)

        log = (self.folder / "log").read_text()
        places = [json.loads(line)["x"] for line in log.splitlines()]
        self.assertEqual(places, [10 + frame % 2 * 20 for frame in range(len(places))])
        self.write_game(TO_AND_FRO)
        self.play("--draw-log", "plain", frames=len(places))
        self.assertEqual(log, (self.folder / "plain").read_text())

    def test_without_interpolation_only_updates_are_shown(self):
        game, _ = self.open_game(TO_AND_FRO, {}, rate=4)
        changes = []
        for x in self.places_of_the_dot():
            changes += [x] if [x] != changes[-1:] else []
            if len(changes) == 4:
                break
        self.assertEqual(set(changes), {10, 30})
        self.stop(game)


if __name__ == "__main__":
    unittest.main()
