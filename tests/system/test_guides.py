"""The listings of the pages for people from other engines, and of CONTRIBUTING.md."""

import json
import re
import shlex
import shutil
import sys
import unittest
from pathlib import Path

from PIL import Image

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.engine_case import EngineCase
from support.manual import ROOT, read_listings
from support.pictures import png_from_rows


class Guides(EngineCase):
    def draws(self, game, frames, *arguments):
        log = self.play("--draw-log", "-", *arguments, game=game, frames=frames)
        return [json.loads(line) for line in log.splitlines()]

    def test_the_ball_does_what_it_does_in_love(self):
        for listing in read_listings("docs/from-love.md"):
            if listing.file != "main.lua":
                listing.apply(self.folder / "game")
        self.assertEqual(self.run_engine("check", "game").stderr, "")
        keys = "0 key_down right\n60 key_up right\n60 key_down left\n75 key_up left\n"
        self.write("keys.replay", keys + "75 key_down space\n")
        shots = ["--screenshot", "59:white.png", "--screenshot", "75:red.png"]
        draws = self.draws("game", 76, "--replay", "keys.replay", *shots)
        self.assertEqual(draws[-1]["text"], "Left, Right, Space")
        # From x = 400 at 200 pixels a second, with a radius of 30.
        for name, x, colour in ("white.png", 600, (255, 255, 255)), ("red.png", 550, (255, 0, 0)):
            picture = Image.open(self.folder / name).convert("RGB")
            self.assertEqual(picture.size, (800, 600))
            across = [picture.getpixel((x + step, 300)) for step in (-32, -28, 28, 32)]
            self.assertEqual(across, [(0, 0, 0), colour, colour, (0, 0, 0)])

    def test_both_puffs_fade_for_a_second(self):
        commands, *puffs = read_listings("docs/from-classic.md")
        self.assertEqual(len(puffs), 2)
        game = self.folder / "my-game/resources"
        self.write(game / "game.config", {"initial_scene": "main"})
        self.write(
            game / "scenes/main.scene", {"actors": [{"components": {"1": {"type": "Puff"}}}]}
        )
        self.write(game / "images/puff.png", png_from_rows("R"))
        for puff in puffs:
            puff.apply(game)
            play, check = (shlex.split(line)[1:] for line in commands.text.splitlines())
            self.assertEqual(self.run_engine(*check).stderr, "")
            alphas = [draw["color"][3] for draw in self.draws(*play, 90)]
            self.assertIn(len(alphas), (60, 61))
            for frame, alpha in enumerate(alphas):
                self.assertAlmostEqual(alpha, 255 * (1 - frame / 60), delta=5)

    def test_the_calls_that_they_name_exist(self):
        text = "".join(path.read_text("utf-8") for path in ROOT.glob("docs/from-*.md"))
        names = set(re.findall(r"`([A-Z]\w+\.[A-Z]\w+)`", text))
        self.assertIn("Canvas.Create", names)
        self.write_game("\n".join(f'assert({name}, "{name}")' for name in names))
        self.play("--strict")

    def test_the_changes_in_contributing_fit_the_sources(self):
        changes = [x for x in read_listings("CONTRIBUTING.md") if x.language == "diff"]
        self.assertTrue(changes)
        for change in changes:
            copy = self.folder / change.file
            if not copy.exists():
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(ROOT / change.file, copy)
            change.apply(self.folder)


if __name__ == "__main__":
    unittest.main()
