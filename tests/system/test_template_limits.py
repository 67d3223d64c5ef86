"""Limits on templates and overrides that take too many files or lines for a scene."""

import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.engine_case import EngineCase


class TemplateLimitsTest(EngineCase):
    def instantiate_chain(self, length):
        self.write_game('print(select(2, pcall(Actor.Instantiate, "T1")))')
        for i in range(1, length):
            self.write(f"game/actor_templates/T{i}.template", {"extends": f"T{i + 1}"})
        self.write(f"game/actor_templates/T{length}.template", {"name": "base"})
        return self.play()

    def test_64_templates_can_extend_each_other(self):
        self.assertEqual(self.instantiate_chain(64), "Actor 1 'base'\n")

    def test_65_are_refused(self):
        self.assertIn("nested too deeply (the limit is 64)", self.instantiate_chain(65))

    def test_a_key_repeated_without_end_is_refused(self):
        self.write_game("")
        repeats = ",".join(['"1": {"type": "Probe", "x": 1}'] * 200000)
        self.write("game/scenes/main.scene", '{"actors": [{"components": {' + repeats + "}}]}")
        run = self.run_engine("game", "--headless", "--frames", "1", exit_code=1)
        self.assertRegex(run.stderr, r"main\.scene:1:\d+: .*'1' is overridden too many times")


if __name__ == "__main__":
    unittest.main()
