"""What scripts can reach: the game, the save folder and, with --trust, everything."""

import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.engine_case import EngineCase
from support.pictures import png_from_rows

COUNT_RUNS = """
    local file = io.open("resources/runs.txt")
    local runs = (file and file:read("n") or 0) + 1
    io.open("resources/runs.txt", "w"):write(runs):close()
    print(runs)
"""

WORKS = """
    local function works(fn, ...)
        local ok, result = pcall(fn, ...)
        return ok and result ~= nil
    end
"""


def files_under(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


class SaveFolderTest(EngineCase):
    def test_files_persist_in_the_save_dir_and_leave_the_game_alone(self):
        game = self.write_game(COUNT_RUNS)
        shipped = files_under(game)
        self.assertEqual(self.play("--save-dir", "new/saves"), "1\n")
        self.assertEqual(self.play("--save-dir", "new/saves"), "2\n")
        self.assertEqual(self.play("--save-dir", "other"), "1\n")
        self.assertEqual((self.folder / "new/saves/runs.txt").read_text(), "2")
        self.assertEqual(files_under(game), shipped)
        self.assertEqual(files_under(self.folder / "user-data"), {})

    def test_file_left_open_is_saved_at_quit(self):
        self.write_game("kept = io.open('note.txt', 'w'):write('unclosed') Application.Quit()")
        self.play("--save-dir", "saves")
        self.assertEqual((self.folder / "saves/note.txt").read_text(), "unclosed")

    def test_game_id_names_the_folder_wherever_the_game_is(self):
        for name in ("here", "there"):
            self.write_game(COUNT_RUNS, name, {"game_id": "moon-miner", "game_title": name})
        self.assertEqual([self.play(game=name) for name in ("here", "there")], ["1\n", "2\n"])
        (saved,) = files_under(self.folder / "user-data")
        self.assertIn("moon-miner", saved.parts)

    def test_games_that_share_a_title_save_apart(self):
        for name in ("a/resources", "b/resources"):
            self.write_game(COUNT_RUNS, name, {"game_title": "Pong"})
        self.assertEqual(self.play(game="a"), "1\n")
        self.assertEqual(self.play(game="b"), "1\n")
        self.assertEqual(self.play(game="resources/", cwd=self.folder / "a"), "2\n")
        saved = files_under(self.folder / "user-data")
        self.assertEqual(["pong" in str(path).lower() for path in saved], [True, True])

    def test_title_with_slashes_stays_under_the_user_folder(self):
        self.write_game(COUNT_RUNS, config={"game_title": "../../up/and away"})
        self.env["XDG_DATA_HOME"] = str(self.folder / "one/two/data")
        self.play()
        self.assertEqual(len(files_under(self.folder / "one/two/data")), 1)

    def test_saved_files_do_not_become_the_game(self):
        self.write_game("print('shipped')")
        for root in ("saves", "saves/resources"):
            self.write(f"{root}/game.config", "broken")
            self.write(f"{root}/scenes/main.scene", "broken")
            self.write(f"{root}/component_types/Probe.lua", "print('saved')")
            self.write(f"{root}/component_types/Extra.lua", "print('saved')")
        self.assertEqual(self.play("--save-dir", "saves"), "shipped\n")


class ConfinementTest(EngineCase):
    def setUp(self):
        super().setUp()
        self.outside = self.write("outside/private.lua", "return 'private'")

    def test_files_outside_cannot_be_read(self):
        paths = [
            self.outside,
            "outside/private.lua",
            "../outside/private.lua",
            "resources/../../outside/private.lua",
            "file_link.lua",
            "folder_link/private.lua",
        ]
        readers = ("io.open", "io.lines", "io.input", "dofile", "loadfile")
        attempts = [f"print(works({read}, [[{path}]]))" for path in paths for read in readers]
        game = self.write_game(WORKS + "\n".join(attempts))
        (game / "file_link.lua").symlink_to(self.outside)
        (game / "folder_link").symlink_to(self.outside.parent)
        self.assertEqual(self.play("--save-dir", "saves").split(), ["false"] * len(attempts))

    def test_require_ignores_a_search_path_that_leads_outside(self):
        self.write_game(
            f"""{WORKS}
            package.path = [[{self.outside.parent}/?.lua]]
            print(works(require, "private"), works(package.searchpath, "private", package.path))
            """
        )
        self.assertEqual(self.play(), "false\tfalse\n")

    def test_asset_names_cannot_lead_outside(self):
        game = self.write_game(
            """
            print((pcall(Image.Draw, "../../outside/photo", 0, 0)))
            print((pcall(Image.Draw, "link", 0, 0)))
            """
        )
        photo = self.write("outside/photo.png", png_from_rows("R"))
        (game / "images").mkdir()
        (game / "images/link.png").symlink_to(photo)
        self.assertEqual(self.play(), "false\nfalse\n")

    def test_files_outside_the_save_folder_cannot_be_changed(self):
        game = self.write_game(
            f"""
            for _, path in ipairs({{ [[{self.outside}]], "../outside/private.lua",
                "../outside/new.lua", "link/private.lua", "link/new.lua", "game.config" }}) do
                pcall(function() io.open(path, "w"):write("changed"):close() end)
                pcall(os.rename, path, "moved")
                pcall(os.remove, path)
            end
            print("tried")
            """
        )
        (self.folder / "saves").mkdir()
        (self.folder / "saves/link").symlink_to(self.outside.parent)
        before = files_under(self.outside.parent), files_under(game)
        self.assertEqual(self.play("--save-dir", "saves"), "tried\n")
        self.assertEqual((files_under(self.outside.parent), files_under(game)), before)

    def test_trust_lifts_the_limits(self):
        game = self.write_game(
            f"""
            print(dofile([[{self.outside}]]), io.popen("echo process"):read("l"))
            print(load(string.dump(function() return "bytecode" end))(), (os.execute("exit 0")))
            io.open([[{self.outside}]], "w"):write("changed"):close()
            print(dofile("resources/data.lua"))
            """,
            name="project/resources",
        )
        self.write(game / "data.lua", "return 'own data'")
        output = self.play("--trust", game="project")
        self.assertEqual(output, "private\tprocess\nbytecode\ttrue\nown data\n")
        self.assertEqual(self.outside.read_text(), "changed")


if __name__ == "__main__":
    unittest.main()
