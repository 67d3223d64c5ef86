"""Finding a game and its files, wherever they are and whatever the locale."""

import subprocess
import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.engine_case import EngineCase
from support.pictures import png_from_rows

READ_DATA = "print(dofile('resources/data.lua'))"


class GamePathTest(EngineCase):
    def test_every_way_to_name_a_game(self):
        game = self.write_game(READ_DATA, name="project/resources")
        self.write(game / "data.lua", "return 'found'")
        (self.folder / "link").symlink_to(game)
        for cwd, path in (
            (self.folder, "project"),
            (self.folder, "project/resources"),
            (self.folder, "project/resources/"),
            (self.folder, "link"),
            (game, "."),
            (game / "scenes", ".."),
            (Path("/"), game),
        ):
            with self.subTest(path):
                self.assertEqual(self.play(game=path, cwd=cwd), "found\n")

    def test_default_game_is_resources(self):
        self.write_game("print('found')", name="resources")
        self.assertEqual(self.run_engine("--headless", "--frames", "1").stdout, "found\n")

    def test_missing_game_is_named(self):
        self.assertIn("resources", self.run_engine("--headless", exit_code=1).stderr)
        self.write("notes.txt", "not a game")
        for path in ("absent", "notes.txt"):
            run = self.run_engine(path, "--headless", exit_code=1)
            self.assertIn(path, run.stderr)
            self.assertEqual(run.stdout, "")

    def test_file_errors_use_the_path_as_given(self):
        game = self.write_game("", name="project/resources")
        self.write(game / "scenes/main.scene", "\n  oops")
        for path in ("project", "project/resources/"):
            run = self.run_engine(path, "--headless", exit_code=1)
            self.assertRegex(run.stderr, r"^project/resources/scenes/main\.scene:2:3: error: ")

    def test_non_ascii_folders_and_names(self):
        game = self.write_game(
            """
            Image.DrawUI("žába", 0, 0)
            io.open("存档.txt", "w"):write("saved"):close()
            """,
            name="Žofie 游戏/hra",
        )
        self.write(game / "images/žába.png", png_from_rows("G"))
        arguments = ("--save-dir", "Žofie 游戏/uložené", "--screenshot", "0:Žofie 游戏/图.png")
        self.play(*arguments, game=game, env={"LC_ALL": "C"})
        self.assertEqual((game.parent / "uložené/存档.txt").read_text(), "saved")
        self.assertTrue((game.parent / "图.png").is_file())

    def test_slots_under_a_non_ascii_home(self):
        update = 'print((Save.Read("存档"))) assert(Save.Write("存档", "žába"))'
        game = self.write_game(update, name="Žofie 游戏/hra", config={"game_title": "Žofie 游戏"})
        env = {"LC_ALL": "C", "XDG_DATA_HOME": str(game.parent / "uložené")}
        self.assertEqual(self.play(game=game, env=env), "nil\n")
        self.assertEqual(self.play(game=game, env=env), "žába\n")
        self.assertEqual(len(list(game.parent.glob("uložené/**/存档.save"))), 1)

    def test_letter_case_is_forgiven_only_if_one_file_fits(self):
        game = self.write_game(
            """
            print(Actor.Instantiate("coin"):GetName(), Actor.Instantiate("COIN"):GetName())
            print((pcall(Actor.Instantiate, "Coin")))
            """
        )
        self.write(game / "actor_templates/coin.template", {"name": "lower"})
        if (game / "actor_templates/COIN.template").exists():
            self.skipTest("this file system ignores letter case")
        self.write(game / "actor_templates/COIN.template", {"name": "upper"})
        self.assertEqual(self.play(), "lower\tupper\nfalse\n")

    def test_decimal_comma_locale(self):
        locale = "de_DE.ISO-8859-1"
        subprocess.run(
            ["localedef", "-i", "de_DE", "-f", "ISO-8859-1", self.folder / locale], check=True
        )
        game = self.write_game(
            """
            pcall(os.setlocale, "")
            local x = Actor.Instantiate("Point"):GetComponent("Probe").x
            print(x == 3 / 2, Input.GetMouseScrollDelta() == 1 / 2)
            Text.Draw("hi", x, 0)
            """
        )
        point = {"components": {"1": {"type": "Probe", "x": 1.5}}}
        self.write(game / "actor_templates/Point.template", point)
        self.write("a.replay", "0 scroll 0.5\n")
        output = self.play(
            *("--replay", "a.replay", "--draw-log", "log.json", "--stats", "stats.json"),
            env={"LOCPATH": str(self.folder), "LC_ALL": locale},
        )
        self.assertEqual(output, "true\ttrue\n")
        self.assertEqual(self.read_json("log.json")["x"], 1.5)
        self.assertEqual(self.read_json("stats.json")["frames"], 1)


if __name__ == "__main__":
    unittest.main()
