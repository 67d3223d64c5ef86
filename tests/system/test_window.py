"""A real window on a private X server, with real keyboard and mouse events."""

import sys
import unittest
from pathlib import Path

from PIL import Image, ImageChops

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.display import Display, LiveGame
from support.engine_case import EngineCase
from support.pictures import load_picture, png_from_rows
from support.process import describe_crash

RED, BLACK = (255, 0, 0), (0, 0, 0)
RENDERING = {"x_resolution": 320, "y_resolution": 180, "clear_color_g": 0, "clear_color_b": 0}

# Prints each input edge. F1 is answered some frames later, when all before it has been shown.
REPORT_INPUT = """
    if frame == 5 then print("ready") end
    for _, key in ipairs({ "a", "space" }) do
        if Input.GetKeyDown(key) then print("down " .. key) end
        if Input.GetKeyUp(key) then print("up " .. key) end
    end
    for button = 1, 3 do
        if Input.GetMouseButtonDown(button) then
            local at = Input.GetMousePosition()
            print(string.format("click %d at %d %d", button, at.x // 1, at.y // 1))
        end
    end
    if Input.GetMouseScrollDelta() ~= 0 then print("scroll " .. Input.GetMouseScrollDelta()) end
    if Input.GetKeyDown("f1") then self.answer_at = frame + 40 end
    if frame == self.answer_at then print("settled") end
    io.stdout:flush()
"""

DRAW_EVERYTHING = """
    Camera.SetZoom(2)
    Image.DrawEx("quad", -0.5, -0.2, 0, 8, 4, 0.5, 0.5, 255, 255, 255, 255, 1)
    Image.DrawEx("quad", -0.45, -0.2, 0, -8, 8, 0.5, 0.5, 255, 128, 255, 128, 2)
    Image.DrawEx("quad", 0, 0, 90, 8, -8, 0, 0, 255, 255, 255, 255, 0)
    Image.DrawEx("quad", 0.4, 0, 30, 8, 8, 0.5, 0.5, 255, 255, 255, 255, 0)
    Image.DrawUIEx("quad", 5, 5, 255, 255, 255, 200, 0)
    Text.Draw("Troupe 123", 10, 140, "default", 24, 0, 255, 255, 255)
    for x = 0, 319 do Image.DrawPixel(x, 175, 0, 0, 255, x) end
"""


class WindowTest(EngineCase):
    def setUp(self):
        super().setUp()
        self.display = Display()
        self.addCleanup(self.display.close)
        self.xdotool = self.display.xdotool
        self.env["DISPLAY"] = self.display.name
        # D-Bus and Mesa leak, and an unloaded driver has no name to suppress it by. The tests that
        # use SDL's dummy video driver check the same engine code for leaks.
        self.env["ASAN_OPTIONS"] = self.env.get("ASAN_OPTIONS", "") + ":detect_leaks=0"

    def open_game(self, *arguments, title="Window test", update="", rendering=RENDERING):
        """Gives the running game and its window, focused and at the screen's top left."""
        self.write_game(update + REPORT_INPUT, title, {"game_title": title}, rendering)
        game = LiveGame([self.engine, title, *arguments], self.folder, self.env)
        self.addCleanup(game.close)
        self.addCleanup(self.assert_closes_cleanly, game)
        self.assertEqual(game.next_line(), "ready")
        window = self.xdotool("search", "--sync", "--onlyvisible", "--name", f"^{title}$")
        self.xdotool("windowmove", window, 0, 0, "windowfocus", "--sync", window)
        return game, window

    def assert_closes_cleanly(self, game):
        exit_code, stderr = game.stop()
        self.assertIsNone(describe_crash(exit_code, stderr), stderr)
        self.assertEqual(exit_code, 0, stderr)

    def settle(self, game):
        """Gives every line that the input sent so far has caused."""
        self.xdotool("key", "F1")
        return list(iter(game.next_line, "settled"))

    def test_each_key_edge_is_seen_once(self):
        game, _ = self.open_game()
        self.xdotool("keydown", "space")
        self.assertEqual(game.next_line(), "down space")
        self.xdotool("keyup", "space")
        self.assertEqual(game.next_line(), "up space")
        self.xdotool("key", "--delay", 0, "a")
        self.assertEqual(self.settle(game), ["down a", "up a"])

    def test_auto_repeat_is_no_press(self):
        hold = """
            self.held = Input.GetKey("a") and self.held + 1 or 0
            if self.held == 90 then print("held long") end
        """
        game, _ = self.open_game(update=hold)
        self.xdotool("keydown", "a")
        self.assertEqual([game.next_line(), game.next_line()], ["down a", "held long"])

    def test_losing_focus_releases_keys(self):
        _, other_window = self.open_game(title="Other")
        game, _ = self.open_game()
        self.xdotool("keydown", "a")
        self.assertEqual(game.next_line(), "down a")
        self.xdotool("windowfocus", other_window)
        self.assertEqual(game.next_line(), "up a")

    def test_replay_ignores_the_real_keyboard(self):
        self.write("a.replay", "120 key_down a\n")
        game, _ = self.open_game("--replay", "a.replay")
        self.xdotool("key", "space")
        self.assertEqual(game.next_line(), "down a")

    def test_mouse_buttons_and_wheel(self):
        game, window = self.open_game()
        self.assertIn("320x180", self.xdotool("getwindowgeometry", window))
        self.settle(game)
        self.xdotool("mousemove", 30, 40, "click", 3, "click", 4)
        self.assertEqual(self.settle(game), ["click 3 at 30 40", "scroll 1.0"])

    def test_resized_window_is_letterboxed_and_clicks_are_converted(self):
        game, window = self.open_game()
        self.xdotool("windowsize", "--sync", window, 640, 560)
        self.settle(game)

        # Twice the size, between bars of 100 pixels.
        screen = self.display.grab(640, 560)
        column = [screen.getpixel((320, y)) for y in (0, 99, 100, 459, 460, 559)]
        self.assertEqual(column, [BLACK, BLACK, RED, RED, BLACK, BLACK])
        for x, y, expected in ((0, 100, "0 0"), (638, 458, "319 179"), (200, 300, "100 100")):
            self.xdotool("mousemove", x, y, "click", 1)
            self.assertEqual(game.next_line(), f"click 1 at {expected}")

    def test_window_scale_enlarges_the_window_and_not_the_game(self):
        game, window = self.open_game(rendering=RENDERING | {"window_scale": 2})
        self.assertIn("Geometry: 640x360", self.xdotool("getwindowgeometry", window))
        self.xdotool("mousemove", 200, 100, "click", 1)
        self.assertEqual(game.next_line(), "click 1 at 100 50")

    def test_a_window_scale_that_means_something_else_is_only_a_warning(self):
        for value in (1.5, 0, "large"):
            self.write_game("print('runs')", rendering={"window_scale": value})
            run = self.run_engine("game", "--headless", "--frames", "1")
            self.assertEqual(run.stdout, "runs\n")
            self.assertRegex(run.stderr, r"rendering\.config:.*warning: window_scale must be")

    def assert_gpu_matches_software(self, picture):
        self.play("--screenshot", "0:software.png", game="Window test")
        software = load_picture(self.folder / "software.png").convert("RGB")
        self.assertEqual(picture.size, software.size)
        differences = ImageChops.difference(picture, software).getdata()
        # Rasterisers may disagree along the edges of the sprite turned by 30 degrees, and no more.
        self.assertLess(sum(max(pixel) > 4 for pixel in differences), 32 * 6 * 2)

    def test_opengl_picture_equals_the_software_one(self):
        self.env["SDL_RENDER_DRIVER"] = "opengl"
        self.write("Window test/images/quad.png", png_from_rows("GB", "Y."))
        game, _ = self.open_game("--screenshot", "1:window.png", update=DRAW_EVERYTHING)
        self.settle(game)
        del self.env["SDL_RENDER_DRIVER"]
        self.assert_gpu_matches_software(self.display.grab(320, 180))
        self.assert_gpu_matches_software(load_picture(self.folder / "window.png").convert("RGB"))

    def test_large_batches_look_the_same_in_an_enlarged_window(self):
        self.env["SDL_RENDER_DRIVER"] = "opengl"
        self.write("Window test/images/quad.png", png_from_rows("GB", "Y."))
        crowd = """
            for i = 0, 4999 do
                Image.DrawUIEx("quad", i % 100 * 3, i // 100 * 3, i % 256, 255, 200, 99 + i % 9, 0)
            end
            Image.DrawPixel(310, 170, 0, 0, 255, 255)
        """
        game, window = self.open_game(update=crowd)
        self.xdotool("windowsize", "--sync", window, 640, 560)
        self.settle(game)
        shown = self.display.grab(640, 560).crop((0, 100, 640, 460))
        del self.env["SDL_RENDER_DRIVER"]
        self.play("--screenshot", "0:software.png", game="Window test")
        software = load_picture(self.folder / "software.png").convert("RGB")
        differences = ImageChops.difference(shown, software.resize((640, 360), Image.NEAREST))
        self.assertLessEqual(max(high for _, high in differences.getextrema()), 4)

    def assert_fitted_at_any_scale(self, driver):
        self.env["SDL_RENDER_DRIVER"] = driver
        self.write("Window test/images/quad.png", png_from_rows("GB", "Y."))
        square = 'Image.DrawEx("quad", 0, 0, 0, 40, 40, 0.5, 0.5, 255, 255, 255, 255, 0)'
        game, window = self.open_game(update=square)
        for width, height in ((480, 270), (240, 135), (800, 450), (320, 180)):
            self.xdotool("windowsize", "--sync", window, width, height)
            self.settle(game)
            screen = self.display.grab(width, height).resize((16, 9), Image.NEAREST)
            seen = [screen.getpixel(at) for at in ((1, 1), (7, 3), (8, 3), (7, 5))]
            self.assertEqual(seen, [RED, (0, 255, 0), (0, 0, 255), (255, 255, 0)], width)

    def test_opengl_fits_the_picture_at_any_scale(self):
        self.assert_fitted_at_any_scale("opengl")

    def test_software_renderer_fits_the_picture_at_any_scale(self):
        self.assert_fitted_at_any_scale("software")

    def test_software_renderer_fills_the_window(self):
        self.env["SDL_RENDER_DRIVER"] = "software"
        game, _ = self.open_game()
        self.settle(game)
        self.assertEqual(self.display.grab(320, 180).getcolors(), [(320 * 180, RED)])


if __name__ == "__main__":
    unittest.main()
