"""Follows docs/tutorial.md, with the page's own listings, and checks what it says will be seen."""

import contextlib
import json
import re
import shlex
import shutil
import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.display import LiveGame
from support.editor_case import EditorCase
from support.manual import read_listings
from support.process import run_process

# Places in the editor's window.
LEDGE_TEMPLATE, ABOVE_THE_RABBIT = (80, 462), (325, 237)
ON_THE_STRIP, BEFORE_THE_STRIP = (500, 440), (200, 440)

PROBE = """
local Test = require("troupe.test")
local function count(name) return #Actor.FindAll(name) end
local function next_meteor()
    return Test.WaitUntil(function() return Actor.Find("meteor") end):GetComponent("Rigidbody")
end
Test.Case("the reader sees it", { max_seconds = 200 }, function()
    local hero = Test.Find("hero", "Rigidbody")
    %s
end)
"""

# Stands between two ledges until it is hit, having taken a star on the way.
INTO_THE_OPEN = "seed 1\n0 key_down right\n65 key_up right\n"


class Tutorial(EditorCase):
    def setUp(self):
        super().setUp()
        # The listing before the first step builds the engine.
        self.listings = [x for x in read_listings("docs/tutorial.md") if x.section]
        self.cwd = self.folder
        self.live = None

    def take(self, *languages):
        listing = self.listings.pop(0)
        self.assertIn(listing.language, languages, listing)
        return listing

    def edit(self, listings):
        """A game that is being watched has to take in each one."""
        for _ in range(listings):
            listing = self.take("diff", "lua", "json")
            listing.apply(self.cwd)
            if self.live:
                self.assertRegex(self.live.next_line(), f"{listing.file}: note: (re)?loaded")

    def shell(self, exit_code=0, opens=None):
        """Gives what the commands print. If the last one `opens` a window, that is left open."""
        commands = [shlex.split(line) for line in self.take("sh").text.splitlines()]
        printed = ""
        for command in commands:
            program, *arguments = command
            if program == "cd":
                self.cwd /= arguments[0]
                continue
            self.assertEqual(program, "engine")
            if opens and command is commands[-1]:
                self.open_window([word for word in arguments if word != "&"], opens)
            else:
                printed += self.run_engine(*arguments, exit_code=exit_code, cwd=self.cwd).stderr
        return printed

    def open_window(self, arguments, title):
        one_stream = ["sh", "-c", 'exec "$@" 2>&1', "sh", self.engine, *arguments]
        self.live = self.editor = LiveGame(one_stream, self.cwd, self.env)
        self.addCleanup(self.live.close)
        search = ["xdotool", "search", "--onlyvisible", "--name", f"{title}$"]
        self.window = self.wait_for(
            lambda: run_process(search, self.folder, self.env).stdout.strip(), bool
        )
        self.xdotool("windowmove", self.window, 0, 0, "windowfocus", "--sync", self.window)
        # Files are watched by the time that something is drawn.
        self.wait_for(lambda: self.display.grab(800, 450).getcolors(16), lambda few: not few)

    def close(self):
        self.assertEqual(self.live.stop()[0], 0)
        unread = []
        with contextlib.suppress(AssertionError):  # Raised at the end of the output.
            while True:
                unread.append(self.live.next_line())
        self.assertNotIn("error", "\n".join(unread))
        self.live = None

    def sees(self, lua):
        """Plays a copy, which leaves the reader's folder as the page has it."""
        copy = self.folder / "copy"
        shutil.rmtree(copy, ignore_errors=True)
        shutil.copytree(self.cwd, copy)
        self.run_engine("test", self.write(copy / "tests/probe.lua", PROBE % lua), "--timeout=300")

    def best_shown(self, game, *arguments):
        log = self.play("--draw-log", "-", *arguments, game=game, cwd=self.cwd)
        return int(re.search(r'"Best: (\d+)"', log)[1])

    def assert_a_play_sets_the_best(self, game, *arguments):
        self.assertEqual(self.best_shown(game, *arguments), 0)
        replay = self.write("open.replay", INTO_THE_OPEN)
        self.play("--replay", replay, *arguments, game=game, frames=90 * 60, cwd=self.cwd)
        self.assertGreater(self.best_shown(game, *arguments), 0)

    def test_from_a_new_game_to_a_pack(self):
        for step in (
            self.start_a_game,
            self.change_it_while_it_runs,
            self.drop_meteors,
            self.find_a_mistake,
            self.make_the_rules,
            self.keep_the_high_score,
            self.arrange_the_level,
            self.write_tests,
            self.pack_it,
        ):
            section = self.listings[0].section
            step()
            self.assertNotIn(section, [x.section for x in self.listings], "a listing was not used")
        self.assertEqual(self.listings, [])

    def start_a_game(self):
        self.shell(opens="starfall")
        self.sees(
            """
            Test.Step()
            Test.Drawn("hero")
            Test.Equal(#Test.GetDraws({ image = "star", layer = "scene" }), 5)
            Test.Press("space")
            Test.Wait(0.2)
            Test.Press("space")
            Test.Greater(hero:GetVelocity().y, -4, "no second jump yet")
        """
        )

    def change_it_while_it_runs(self):
        self.edit(2)
        self.sees(
            """
            Test.Press("right", 5)
            Test.Near(hero:GetVelocity().x, 4)
            Test.Press("space")
            Test.Wait(0.2)
            Test.Press("space")
            Test.Near(hero:GetVelocity().y, -7.4 + 20 / 60)
        """
        )

    def assert_meteors_bounce(self):
        self.sees(
            """
            local meteor = next_meteor()
            Test.WaitUntil(function() return meteor:GetVelocity().y < 0 end, 5)
            Test.Drawn({ image = "glow", actor = "meteor" })
            Test.Equal(count("sparks"), 0)
            Test.Wait(6)
            Test.NotEqual(Actor.Find("meteor"):GetID(), meteor.actor:GetID())
            Test.Greater(count("meteor"), 5)
        """
        )

    def drop_meteors(self):
        self.edit(3)
        self.assert_meteors_bounce()

    def find_a_mistake(self):
        self.edit(2)
        self.assert_meteors_bounce()
        self.assertEqual(self.shell(), self.take("text").text)
        self.edit(1)
        self.assertEqual(self.run_engine("check", self.cwd).stderr, "")
        self.sees(
            """
            local meteor = next_meteor()
            meteor:SetPosition(Vector2(0, -1))
            meteor:SetVelocity(Vector2(0, 2))
            local sparks = Test.WaitUntil(function() return Actor.Find("sparks") end, 1)
            Test.Equal(count("meteor"), 0)
            Test.Near(sparks:GetComponent("ParticleSystem").y, -0.42, 0.1, "on the middle ledge")
            Test.Step(2)
            Test.NotEqual(Camera.WorldToScreen(Vector2(0, 0)), Vector2(400, 225), "shaking")
        """
        )

    def make_the_rules(self):
        self.edit(1)
        self.keys("shift+F5")
        self.assertIn("the game starts again", self.live.next_line())
        self.sees(
            """
            Test.Press("right", 65)
            Test.NotDrawn("Stars: 0")
            Test.Equal(count("star"), 5)
            Test.WaitUntil(function() return count("hero") == 0 end, 120)
            Test.Wait(1)
            Test.Drawn("Ouch!")
            Test.Press("return")
            Test.Step(2)
            Test.Drawn("Stars: 0")
            Test.Drawn("hero")
        """
        )

    def keep_the_high_score(self):
        self.edit(3)
        self.close()
        self.assert_a_play_sets_the_best(".")
        self.shell(opens="starfall")
        self.close()

    def arrange_the_level(self):
        scene = self.cwd / "scenes/meadow.scene"
        before = scene.read_text().replace("},\n", "}\n").splitlines()
        self.shell(opens=" - Troupe")
        self.assertEqual(self.ask("#Actor.FindAll('ledge')"), "3")
        self.drag(LEDGE_TEMPLATE, ABOVE_THE_RABBIT)
        self.keys("ctrl+s")
        after = self.wait_for(scene.read_text, lambda text: text.count('"Ledge"') == 4)
        after = after.replace("},\n", "}\n").splitlines()
        (added,) = set(after) - set(before)
        self.assertEqual([line for line in after if line != added], before)
        self.assertAlmostEqual(json.loads(added)["components"]["place"]["x"], -3.2, delta=0.5)

        self.keys("F5", "F5", "F6", "F6")
        self.wait_for(
            lambda: self.xdotool("getwindowname", self.window),
            lambda title: re.match(r"\[frame (?![01]\])", title),
        )
        self.drag(ON_THE_STRIP, BEFORE_THE_STRIP)
        self.wait_for_title("[frame 1]")
        self.keys("F5", "F8")
        self.wait_for_title("meadow.scene")
        self.close()

    def write_tests(self):
        report = self.shell(exit_code=1)
        self.assertIn(self.take("text").text, report)
        self.assertIn('"0 / 5" was not drawn', report)
        self.assertIn("particles at 0, 1", report)  # The meadow's fireflies.
        self.edit(1)
        report = self.shell()
        self.assertTrue(report.endswith(self.take("text").text), report)

    def pack_it(self):
        self.edit(1)
        self.assertNotIn("warning", self.shell(opens="Starfall"))
        self.assertEqual(self.xdotool("getwindowname", self.window), "Starfall")
        self.close()
        best = self.best_shown(".")
        pack = shutil.move(self.cwd / "starfall.zip", self.folder)
        shutil.rmtree(self.cwd)
        self.cwd = self.folder
        self.assertEqual(self.best_shown(pack), best)
        self.assert_a_play_sets_the_best(pack, "--save-dir", "a-friends")


if __name__ == "__main__":
    unittest.main()
