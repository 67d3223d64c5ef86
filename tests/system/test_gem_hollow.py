"""The example of tile maps and paths, played by a script of keys."""

import shutil
import unittest
from pathlib import Path

from support.engine_case import EngineCase

HERE = Path(__file__).resolve().parent
EXAMPLE = HERE.parents[1] / "examples/gem-hollow"

OBSERVER = """
Application.AddTask("frame_end", function()
    local map, gems = Actor.Find("map"):GetComponent("Tilemap"), Actor.FindAll("gem")
    local wisp = Actor.Find("wisp"):GetComponent("Wisp")
    local column, row = wisp:CellOf(Actor.Find("mole"))
    if Application.GetFrame() ~= 0 and Application.GetFrame() ~= 359 then return end
    local reachable = 0
    for _, gem in ipairs(gems) do
        local to_column, to_row = wisp:CellOf(gem)
        local path = Paths.Find(map, column, row, to_column, to_row, { costs = wisp.options.costs })
        reachable = reachable + (path and 1 or 0)
    end
    print(#gems, reachable, column, row, map:IsSolid(24, 10))
end)
"""


class GemHollow(EngineCase):
    def test_the_mole_gathers_a_gem_and_digs_and_a_recording_of_that_replays(self):
        shutil.copytree(EXAMPLE, self.folder / "game")
        self.write("game/component_types/Observer.lua", f"Observer = {{}}\n{OBSERVER}")
        keys = HERE / "gem_hollow.replay"
        printed = self.play("--strict", "--replay", keys, "--record", "run.replay", frames=360)
        self.assertEqual(printed, "9\t9\t5\t9\ttrue\n8\t8\t24\t11\tfalse\n")
        self.assertEqual(self.play("--strict", "--replay", "run.replay", frames=360), printed)


if __name__ == "__main__":
    unittest.main()
