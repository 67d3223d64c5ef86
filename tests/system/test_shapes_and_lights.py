"""Shapes and lights against independent models, and the drawing scenes again under OpenGL."""

import math
import random
import sys
import unittest
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageStat

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.display import Display
from support.engine_case import EngineCase
from support.expectation import load_expectation
from support.pictures import compare_picture, load_picture

ROOT = Path(__file__).resolve().parents[2]
SIDE, FINE = 96, 16
BLACK = {f"clear_color_{channel}": 0 for channel in "rgb"}
STAGE = {"x_resolution": SIDE, "y_resolution": SIDE, "subpixel": True, **BLACK}


def star(dice):
    """A concave polygon that cannot cross itself."""
    count = dice.randint(5, 14)
    reaches = [dice.uniform(18, 44) for _ in range(count)]
    angles = [2 * math.pi * (i + dice.random() / 2) / count for i in range(count)]
    points = [(48 + r * math.cos(a), 48 + r * math.sin(a)) for r, a in zip(reaches, angles)]
    return points[:: dice.choice((1, -1))]


COMB = [(8, 8), (48, 8), (88, 8), (88, 88), (70, 88), (70, 30), (56, 30), (56, 88), (40, 88)]
COMB += [(40, 30), (26, 30), (26, 88), (8, 88), (8, 30), (8, 8)]


def fine(*numbers):
    return [number * FINE for number in numbers]


def shape_cases():
    """Each is a call, less its last options, and the same shape for Pillow at 16 times the size."""
    dice = random.Random(1)
    for points in [COMB, *(star(dice) for _ in range(8))]:
        flat = [number for point in points for number in point]
        yield f"Polygon({{{str(flat)[1:-1]}}}, {{", lambda d, f=flat: d.polygon(fine(*f), 128)
    box = fine(10.5, 20, 80.5, 70)
    yield "Circle(48, 48, 30.3, {", lambda d: d.ellipse(fine(17.7, 17.7, 78.3, 78.3), 128)
    yield "Circle(48, 48, 30, {outline = 5,", lambda d: d.ellipse(
        fine(18, 18, 78, 78), None, 128, 5 * FINE
    )
    yield "Rect(10.5, 20, 70, 50, {radius = 14,", lambda d: d.rounded_rectangle(box, 14 * FINE, 128)
    yield "Rect(10.5, 20, 70, 50, {radius = 14, outline = 3,", lambda d: d.rounded_rectangle(
        box, 14 * FINE, None, 128, 3 * FINE
    )
    yield "Line(9, 12, 80, 66, {width = 7,", lambda d: d.line(fine(9, 12, 80, 66), 128, 7 * FINE)


class Models(EngineCase):
    def test_translucent_shapes_cover_each_pixel_once_and_by_its_share(self):
        cases = list(shape_cases())
        calls = [
            f"if frame == {i} then Draw.{call} space = 'ui', color = '#ffffff80'}}) end"
            for i, (call, _) in enumerate(cases)
        ]
        self.write_game("\n".join(calls), rendering=STAGE)
        self.play(*(f"--screenshot={i}:{i}.png" for i in range(len(cases))), frames=len(cases))
        for i, (call, paint) in enumerate(cases):
            model = Image.new("L", (SIDE * FINE, SIDE * FINE))
            paint(ImageDraw.Draw(model))
            seen = load_picture(self.folder / f"{i}.png").getchannel("R")
            difference = ImageChops.difference(seen, model.reduce(FINE))
            with self.subTest(call):
                self.assertLessEqual(seen.getextrema()[1], 129)
                self.assertLess(difference.getextrema()[1], 45)  # At sharp corners.
                self.assertLess(ImageStat.Stat(difference).mean[0], 0.5)

    def test_lights_follow_the_manual(self):
        for falloff, cone, softness in ((2, 360, 0.5), (1, 360, 0), (2, 120, 0.5)):
            light = {"type": "Light", "radius": 0.45, "color": [200, 0, 0], "rotation": 30}
            light |= {"falloff": falloff, "cone_angle": cone, "cone_softness": softness}
            self.write_game("", rendering=STAGE)
            self.write("game/scenes/main.scene", {"actors": [{"components": {"1": light}}]})
            self.play("--screenshot=0:light.png")
            seen = load_picture(self.folder / "light.png").getchannel("R")
            for i, red in enumerate(seen.getdata()):
                x, y = i % SIDE - 47.5, i // SIDE - 47.5
                share = max(1 - (x * x + y * y) / 45**2, 0) ** falloff
                if cone < 360:
                    aside = abs(math.remainder(math.degrees(math.atan2(y, x)) - 30, 360))
                    t = min(max((1 - aside / (cone / 2)) / softness, 0), 1)
                    share *= t * t * (3 - 2 * t)
                if math.hypot(x, y) > 12 or cone == 360:  # A cone's spokes crowd at its tip.
                    self.assertAlmostEqual(red, 200 * share, delta=10, msg=(light, x, y))

    def test_memory_levels_off_while_canvases_are_drawn_to_and_replaced(self):
        self.write_game(
            """
            if frame == 0 then Canvas.Create("kept", 8, 8) end
            Canvas.Create("fresh", 128, 128)
            Canvas.DrawScene("fresh")
            Canvas.Draw("kept", function()
                for i = 1, 200 do Draw.Rect(i, frame % 8, 1, 1, {space = "ui"}) end
            end)
            """
        )
        # AddressSanitizer holds freed memory back, which would look like growth.
        env = {"ASAN_OPTIONS": self.env.get("ASAN_OPTIONS", "") + ":quarantine_size_mb=0"}
        peaks = []
        for frames in (100, 1500):
            self.play("--stats", "stats.json", frames=frames, env=env)
            peaks.append(self.read_json("stats.json")["peak_rss_kb"])
        self.assertLess(peaks[1] - peaks[0], 8 * 1024)


class OpenGl(EngineCase):
    def test_the_scenes_give_the_same_pictures(self):
        display = Display()
        self.addCleanup(display.close)
        env = {"DISPLAY": display.name, "SDL_RENDER_DRIVER": "opengl"}
        env["ASAN_OPTIONS"] = self.env.get("ASAN_OPTIONS", "") + ":detect_leaks=0"  # Mesa leaks.
        scenes = ROOT / "tests" / "scenes"
        folders = [s for area in ("draw", "canvas", "lights") for s in (scenes / area).iterdir()]
        for scene in sorted(folders):
            expected = load_expectation(scene)
            if not expected.pictures or scene.name == "image_formats":
                continue
            shots = [f"--screenshot={frame}:{frame}.png" for frame in expected.pictures]
            self.run_engine(scene, "--uncapped", f"--frames={expected.frames}", *shots, env=env)
            for frame, picture in expected.pictures.items():
                with self.subTest(scene=scene.name, frame=frame):
                    shot = self.folder / f"{frame}.png"
                    self.assertIsNone(compare_picture(picture, shot, expected.tolerance))


class Example(EngineCase):
    def test_the_explorer_gathers_a_crystal_and_is_caught(self):
        self.write("walk.replay", "seed 1\n0 key_down right\n100 key_down tab\n170 key_up right\n")
        options = ("--strict", "--replay", "walk.replay", "--draw-log", "draws.jsonl")
        self.play(*options, game=ROOT / "examples" / "lights", frames=190)
        log = (self.folder / "draws.jsonl").read_text().splitlines()

        def count(frame, *words):
            lines = (line for line in log if line.startswith(f'{{"frame":{frame},'))
            return sum(all(word in line for word in words) for line in lines)

        self.assertEqual([count(frame, '"point"', '"crystal"') for frame in (10, 90)], [5, 4])
        self.assertEqual([count(frame, '"half ') for frame in (90, 101)], [0, 2])
        self.assertEqual([count(frame, '"last picture"') for frame in (90, 189)], [0, 1])
        self.assertEqual(count(189, '"point"', '"crystal"'), 5)


if __name__ == "__main__":
    unittest.main()
