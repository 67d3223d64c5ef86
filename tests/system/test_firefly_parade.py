"""Plays Firefly Parade from replays, and holds what it draws to the rules in its README."""

import itertools
import json
import os
import sys
import tempfile
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.process import run_process

TESTS = Path(__file__).resolve().parents[1]
ENGINE = Path(os.environ["TROUPE_ENGINE"]).resolve()
GAME = TESTS.parent / "examples/firefly-parade"
WHOLE_GAME = (TESTS / "system" / "firefly_parade.replay").read_text()


class Run:
    def __init__(self, replay, frames, saved_best=None):
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            best_file = folder / "saves" / "best-score.txt"
            best_file.parent.mkdir()
            if saved_best is not None:
                best_file.write_text(saved_best)
            (folder / "input.replay").write_text(replay)
            options = "--headless --strict --replay input.replay --draw-log draws --save-dir saves"
            done = run_process(
                [str(ENGINE), str(GAME), *options.split(), "--frames", str(frames)], folder
            )
            if done.returncode != 0 or done.stderr:
                raise AssertionError(f"exit {done.returncode}\n{done.stderr}")

            self.stdout = done.stdout
            self.saved_best = best_file.read_text() if best_file.exists() else None
            with open(folder / "draws", encoding="utf-8") as log:
                by_frame = itertools.groupby(map(json.loads, log), lambda draw: draw["frame"])
                self.frames = [list(draws) for _, draws in by_frame]


def images(frame):
    return [draw["image"] for draw in frame if "image" in draw]


def texts(frame, actor):
    return [draw["text"] for draw in frame if "text" in draw and draw["actor"] == actor]


def draws_of(frame, actor):
    return [draw for draw in frame if draw["actor"] == actor]


def screen(frame):
    for image, name in (("title", "title"), ("lights_out", "results"), ("heart", "play")):
        if image in images(frame):
            return name
    return "falling"


class WholeGame(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        last_event = int(WHOLE_GAME.splitlines()[-1].split()[0])
        cls.game = Run(WHOLE_GAME, last_event + 10)
        cls.frames = cls.game.frames
        cls.results = next(frame for frame in cls.frames if screen(frame) == "results")

    def first(self, image):
        return next(i for i, frame in enumerate(self.frames) if image in images(frame))

    def lantern_points(self):
        followers = len(draws_of(self.frames[self.first("lantern_lit")], "follower"))
        self.assertGreater(followers, 2)
        return sum(10 * place for place in range(1, followers + 1))

    def total(self):
        """The replay lights one lantern and knocks out one plain bat."""
        return self.lantern_points() + 50

    def test_screens_come_in_order(self):
        screens = [name for name, _ in itertools.groupby(map(screen, self.frames))]
        self.assertEqual(screens, ["title", "play", "falling", "results", "play"])

    def test_a_lantern_pays_more_for_each_firefly(self):
        lit = self.first("lantern_lit")
        self.assertNotEqual(texts(self.frames[lit], "score")[0], "0")
        self.assertEqual(texts(self.frames[lit - 1], "score")[0], "0")
        self.assertIn(f"+{self.lantern_points()}", texts(self.frames[lit + 1], "popup"))

    def test_a_flare_knocks_out_a_bat(self):
        soon_after = self.frames[self.first("ring") :][:30]
        self.assertTrue(any(draws_of(frame, "dazed bat") for frame in soon_after))
        self.assertIn("+50", texts(soon_after[-1], "popup"))

    def test_the_third_hit_ends_the_game(self):
        flashing = ["vignette" in images(frame) for frame in self.frames]
        hits = [i for i in range(1, len(flashing)) if flashing[i] and not flashing[i - 1]]
        self.assertEqual([screen(self.frames[i]) for i in hits], ["play", "play", "falling"])

    def test_the_total_is_shown_and_saved(self):
        total = self.total()
        self.assertIn(str(total), texts(self.results, "results"))
        self.assertIn("A new best!", texts(self.results, "results"))
        self.assertEqual(self.game.stdout, f"Game over: {total} points, best {total}\n")
        self.assertEqual(self.game.saved_best, f"version 1\nbest {total}\n")

    def test_a_restart_begins_afresh(self):
        self.assertEqual(texts(self.frames[-1], "score"), ["0"])
        self.assertTrue(draws_of(self.frames[-1], "hero"))
        self.assertFalse(draws_of(self.frames[-1], "bat"))

    def test_what_has_passed_is_destroyed(self):
        for frame in self.frames:
            sky_left = next(draw["x"] for draw in frame if draw.get("image") == "sky")
            for actor in ("bat", "firefly", "lantern"):
                for draw in draws_of(frame, actor):
                    self.assertGreater(draw["x"], sky_left - 3)

    def test_a_higher_best_is_kept(self):
        saved = "version 1\nbest 99990\n"
        game = Run(WHOLE_GAME, len(self.frames), saved)
        self.assertEqual(texts(game.frames[0], "best score"), ["Best 99990"])
        self.assertEqual(game.stdout, f"Game over: {self.total()} points, best 99990\n")
        self.assertEqual(game.saved_best, saved)


class ShortRuns(unittest.TestCase):
    def test_keys_steer(self):
        def hero_after(*keys):
            replay = "seed 1\n0 key_down enter\n" + "".join(f"2 key_down {key}\n" for key in keys)
            hero = draws_of(Run(replay, 15).frames[-1], "hero")[0]
            return hero["x"], hero["y"]

        rest_x, rest_y = hero_after()
        for keys in (("left", "up"), ("a", "w")):
            x, y = hero_after(*keys)
            self.assertTrue(x < rest_x and y < rest_y, keys)
        for keys in (("right", "down"), ("d", "s")):
            x, y = hero_after(*keys)
            self.assertTrue(x > rest_x and y > rest_y, keys)

    def test_escape_goes_to_the_title_and_then_quits(self):
        replay = "1 key_down space\n3 key_down escape\n4 key_up escape\n6 key_down escape\n"
        screens = [screen(frame) for frame in Run(replay, 20).frames]
        self.assertEqual(screens, ["title", "title", "play", "play", "title", "title"])

    def test_a_damaged_best_score_counts_as_none(self):
        for saved in ("", "version 1\nbe", "version 1\nbest " + "9" * 40):
            self.assertFalse(any(texts(Run("", 1, saved).frames[0], "best score")), saved)


if __name__ == "__main__":
    unittest.main()
