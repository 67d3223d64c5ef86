"""Plays examples/particle-gallery from a replay, and holds it to what its README promises."""

import json
import sys
import unittest
from collections import Counter
from pathlib import Path

from PIL import Image, ImageStat

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.engine_case import EngineCase

HERE = Path(__file__).resolve().parent
GAME = HERE.parents[1] / "examples" / "particle-gallery"
REPLAY = (HERE / "particle_gallery.replay").read_text()
EFFECTS = ["Fire", "Smoke", "Fountain", "Sparks", "Portal", "Snow"]


def counts(frame):
    """Live particles by actor name."""
    total = Counter()
    for draw in frame:
        total[draw["actor"]] += draw.get("particles", 0)
    return +total


class Gallery(EngineCase):
    def draws(self, replay, frames, *options):
        self.write("input.replay", replay)
        options += ("--strict", "--replay", "input.replay", "--draw-log", "-")
        by_frame = [[] for _ in range(frames)]
        for draw in map(json.loads, self.play(*options, game=GAME, frames=frames).splitlines()):
            by_frame[draw["frame"]].append(draw)
        return by_frame

    def mean_colour(self, name, box):
        with Image.open(self.folder / name) as picture:
            return ImageStat.Stat(picture.convert("RGB").crop(box)).mean

    def test_every_effect_plays_with_its_count_in_few_draw_calls(self):
        last = self.draws(REPLAY, 320, "--stats", "stats.json")[-1]
        for name in EFFECTS:
            captions = [draw["text"] for draw in last if draw["actor"] == name and "text" in draw]
            self.assertGreater(counts(last)[name], 10)
            self.assertIn(f"{counts(last)[name]} particles", captions)
        self.assertLessEqual(self.read_json("stats.json")["draw_calls"], 8)

    def test_each_click_bursts_where_it_was_and_is_cleared_away(self):
        frames = self.draws(REPLAY, 470)
        flashes = [draw for frame in frames[240:] for draw in frame if draw["actor"] == "flash"]
        pixels = [(round(480 + 100 * f["x"]), round(270 + 100 * f["y"])) for f in flashes]
        self.assertEqual(list(dict.fromkeys(pixels))[-3:], [(730, 140), (290, 150), (520, 110)])
        self.assertLessEqual({"rocket", "stars", "glitter", "flash"}, set(counts(frames[305])))
        self.assertLessEqual(set(counts(frames[-1])), set(EFFECTS))

    def test_fireworks_go_up_with_no_click(self):
        self.assertIn("stars", counts(self.draws("seed 1\n", 100)[-1]))

    def test_each_key_stops_its_own_effect(self):
        for key, name in enumerate(EFFECTS, start=1):
            last = self.draws(f"seed 1\n0 key_down {key}\n", 265)[-1]
            self.assertEqual([effect for effect in EFFECTS if effect not in counts(last)], [name])

    def test_the_fire_goes_out_and_burns_again(self):
        self.draws(REPLAY, 541, *(f"--screenshot={n}:{n}.png" for n in (329, 469, 540)))
        above_the_logs = (120, 395, 140, 420)
        for lit in ("329.png", "540.png"):
            red, _, blue = self.mean_colour(lit, above_the_logs)
            self.assertGreater(red, max(200, blue))
        self.assertLess(self.mean_colour("469.png", above_the_logs)[0], 120)


if __name__ == "__main__":
    unittest.main()
