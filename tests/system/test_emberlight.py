"""The sample game in resources/: a replay from its title to its ending, and its own tests."""

import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.engine_case import EngineCase

HERE = Path(__file__).resolve().parent
GAME = HERE.parents[1] / "resources"
REPLAY = HERE / "emberlight.replay"
PARS = {"forest": 150, "caves": 180, "tower": 210}

# A mod that prints each scene and the tally of each level, and quits once the story is told.
OBSERVER = """
Observer = {}
local scene, level
Application.AddTask("frame_end", function()
    if Scene.GetCurrent() ~= scene then
        scene, level = Scene.GetCurrent(), Actor.Find("level")
        print(scene)
    end
    if level and level:GetComponent("Results") then
        local tally = level:GetComponent("Level")
        print(tally.gems, tally.falls, tally.sparks, tally.seconds)
        level = nil
    end
    if scene == "ending" and Actor.Find("ending"):GetComponent("Ending").is_told then
        print(Actor.Find("ending"):GetComponent("TextRenderer").text)
        Application.Quit()
    end
end)
"""

PROBE = """
Probe = {}
Application.AddTask("frame_end", function()
    if Application.GetFrame() == 60 then
        print(Scene.GetCurrent(), Audio.GetGroupVolume("music"))
    end
end)
"""

# A mod that puts the hero at the door of the wood.
SHORT_CUT = """
ShortCut = {}
Application.AddTask("frame_end", function()
    if Application.GetFrame() ~= 2 then return end
    local place = Actor.Find("hero"):GetComponent("Transform")
    place.x, place.y = 266, 14
end)
"""

OPEN_RECORDS = "5 key_down down\n6 key_up down\n10 key_down return\n11 key_up return\n"


class Emberlight(EngineCase):
    def test_the_replay_reaches_the_ending_and_the_next_run_shows_its_scores(self):
        self.write("observer/component_types/Observer.lua", OBSERVER)
        options = ("--strict", "--save-dir", "saves")
        printed = self.play(
            *options, "--mod", "observer", "--replay", REPLAY, game=GAME, frames=20_000
        ).splitlines()
        self.assertEqual(printed[:2], ["title", "forest"])
        self.assertEqual(printed[3::2], ["caves", "tower", "ending"])
        self.assertEqual(printed[-1], "The End")

        scores = []
        for par, line in zip(PARS.values(), printed[2::2]):
            gems, falls, sparks, seconds = map(float, line.split())
            self.assertEqual((gems, falls), (3, 0))
            self.assertGreater(sparks, 30)
            scores.append(int(10 * sparks + 250 * gems + 5 * int(par - seconds)))

        self.write("records.replay", OPEN_RECORDS)
        log = self.play(
            *options, "--replay", "records.replay", "--draw-log", "-", game=GAME, frames=20
        )
        for shown in ("Best journeys", "3/3", *scores, sum(scores)):
            self.assertIn(f'"text":"{shown}"', log)
        self.assertNotIn('"text":"Continue"', log)

    def test_saved_files_of_version_1_are_read(self):
        for slot in ("progress", "settings"):
            sample = HERE / f"data/emberlight_{slot}_version_1.save"
            self.write(f"saves/slots/{slot}.save", sample.read_bytes())
        self.write("probe/component_types/Probe.lua", PROBE)
        self.write("continue.replay", "5 key_down return\n6 key_up return\n")
        options = ("--strict", "--save-dir=saves", "--mod=probe", "--replay=continue.replay")
        self.assertEqual(self.play(*options, game=GAME, frames=61), "tower\t64\n")

    def test_a_damaged_save_is_replaced_and_a_failed_write_is_shown(self):
        self.write("cut/component_types/ShortCut.lua", SHORT_CUT)
        for version, is_refused in ((1, False), (99, True)):
            with self.subTest(version=version):
                self.write(f"{version}/slots/progress.save", f"troupe save {version}\n{{ rec")
                options = ("--strict", "--mod=cut", "--scene=forest", f"--save-dir={version}")
                run = self.run_engine(GAME, *options, "--headless", "--frames=130", "--draw-log=-")
                self.assertIn('"text":"Onward"', run.stdout)
                self.assertEqual("This could not be saved." in run.stdout, is_refused)

    def test_its_own_tests_pass(self):
        run = self.run_engine("test", GAME, "--timeout", "500")
        self.assertRegex(run.stderr, r"\n\d\d passed, 0 failed\n$")


if __name__ == "__main__":
    unittest.main()
