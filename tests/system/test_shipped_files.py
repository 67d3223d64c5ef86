"""A folder and its pack are one game, whatever lies in mods/ or is laid over them."""

import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.engine_case import EngineCase


class FolderAndPack(EngineCase):
    def pack(self):
        self.run_engine("pack", "game", "-o", "game.zip", "--strict")

    def play(self, game, *arguments):
        return self.run_engine(game, "--headless", "--frames=1", *arguments)

    def test_the_games_own_files_in_mods_are_packed(self):
        script = """for _, name in ipairs({"loose.txt", "flat/a.txt", "deep/data/a.txt"}) do
                        io.write(io.open("resources/mods/" .. name) and "y" or "n")
                    end"""
        for name in ("loose.txt", "flat/a.txt", "deep/data/a.txt"):
            self.write(f"game/mods/{name}", "")
        for mods_folder, expected in ((True, "yyn"), (False, "yyy")):
            with self.subTest(mods_folder=mods_folder):
                self.write_game(script, config={"mods_folder": mods_folder})
                self.pack()
                self.assertEqual(self.play("game.zip").stdout, expected)

    def test_packignore_has_no_say_over_a_mod(self):
        self.write_game("")
        self.write("game/.packignore", "notes/\n*.csv\n!.seeds/\n")
        for name in ("notes/plan.txt", "data/a.csv", ".seeds/a"):
            self.write(f"game/{name}", "")
        for name in ("notes/lore.txt", "data/b.csv", ".seeds/b"):
            self.write(f"mod/{name}", "")
        self.pack()
        for recorded, replayed in (("game", "game.zip"), ("game.zip", "game")):
            self.play(recorded, "--mod=mod", "--record=run.replay")
            self.assertEqual(self.play(replayed, "--mod=mod", "--replay=run.replay").stderr, "")
        self.write("mod/data/b.csv", "1")
        changed = self.play("game", "--mod=mod", "--replay=run.replay")
        self.assertIn("data/b.csv has changed", changed.stderr)

    def test_a_name_that_is_also_the_end_of_its_extension_passes_the_check(self):
        self.write_game('if false then Actor.Instantiate("Plate") end')
        self.write("game/component_types/A.lua", "A = {}")
        self.write("game/actor_templates/Plate.template", {"components": {"1": {"type": "A"}}})
        self.pack()


if __name__ == "__main__":
    unittest.main()
