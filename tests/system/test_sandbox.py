"""What scripts can reach: the game, the save folder and, with --trust, everything."""

import json
import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.engine_case import DUMMY_VIDEO, EngineCase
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

    def test_scenes_templates_types_and_data_cannot_come_from_outside(self):
        for name in ("a.scene", "a.template", "a.json"):
            self.write(f"outside/{name}", "{}")
        self.write("outside/a.lua", "a = {}")
        game = self.write_game(
            f"""
            for _, name in ipairs({{ "../../outside/a", "..\\\\..\\\\outside\\\\a",
                [[{self.outside.parent}/a]], "link/a", "inside" }}) do
                print(pcall(Actor.Instantiate, name), pcall(Assets.Load, "json", name),
                    pcall(self.actor.AddComponent, self.actor, name), (pcall(Scene.Load, name)))
            end
            """
        )
        for folder, kind in (
            ("scenes", "scene"),
            ("actor_templates", "template"),
            ("data", "json"),
        ):
            self.write(game / folder / f"inside.{kind}", "{}")
        self.write(game / "component_types/inside.lua", "inside = {}")
        for folder in ("scenes", "actor_templates", "data", "component_types"):
            (game / folder / "link").symlink_to(self.outside.parent)
        self.assertEqual(self.play().split(), ["false"] * 16 + ["true"] * 4)

    def test_link_to_a_file_that_does_not_exist_yet_cannot_be_written_through(self):
        self.write_game("print((io.open('link', 'w')), (io.open('link', 'a')))")
        (self.folder / "saves").mkdir()
        (self.folder / "saves/link").symlink_to(self.folder / "outside/new")
        self.assertEqual(self.play("--save-dir", "saves"), "nil\tnil\n")
        self.assertFalse((self.folder / "outside/new").exists())

    def test_search_by_letter_case_ends_among_circular_links(self):
        game = self.write_game("print((io.open(('a/'):rep(35) .. 'absent')))")
        for name in "aA":
            (game / name).symlink_to(".")
        self.assertEqual(self.play(), "nil\n")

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


class OpenUrlTest(EngineCase):
    """The only program on the PATH is a stand-in for the browser, which notes what it is given."""

    def open(self, code, *arguments):
        self.write_game(code)
        self.write("bin/xdg-open", '#!/bin/sh\nprintf "%s\\n" "$1" >> "$HOME/opened"\n').chmod(
            0o755
        )
        opened = self.write("opened", "")
        env = DUMMY_VIDEO | {"PATH": str(self.folder / "bin")}
        run = self.run_engine("game", "--frames", "3", "--uncapped", *arguments, env=env)
        return opened.read_text().split(), run.stderr

    def test_only_web_addresses_are_opened(self):
        refused = [
            "file:///absent",
            "javascript:0",
            "--help",
            " http://127.0.0.1/",
            "httpx://a",
            "",
        ]
        refused.append("http://127.0.0.1/\\nfile:///absent")
        calls = [f'Application.OpenURL("{url}")' for url in refused + ["https://127.0.0.1/"]]
        opened, stderr = self.open(" ".join(calls) + " Application.Quit()")
        self.assertEqual(opened, ["https://127.0.0.1/"])
        self.assertEqual(stderr.count("is not opened"), len(refused))

    def test_nothing_is_opened_headless(self):
        self.assertEqual(
            self.open("Application.OpenURL('http://127.0.0.1/')", "--headless"), ([], "")
        )

    def test_flood_is_held_back_even_across_restarts(self):
        opened, stderr = self.open(
            "for _ = 1, 10 do Application.OpenURL('http://127.0.0.1/') end Application.Restart()"
        )
        self.assertIn(len(opened), range(10, 30))
        self.assertIn("a game may open 10 addresses at once", stderr)


class TerminalTest(EngineCase):
    NAME = "a\x1b[2J\x07\r\x7f\x9b\u202e\nerror: forged"
    SPELLED = r"a\x1b[2J\x07\x0d\x7f\u009b\u202e\x0aerror: forged"

    def messages(self, exit_code=0):
        stderr = self.run_engine("game", "--headless", "--frames", "1", exit_code=exit_code).stderr
        self.assertTrue(stderr.replace("\n", "").isprintable(), ascii(stderr))
        return stderr

    def test_names_in_files(self):
        for actor, exit_code in (
            ({"name": self.NAME, "components": {"1": {"type": "Probe"}}}, 0),
            ({"components": {self.NAME: {"type": "Probe"}}}, 0),
            ({"components": {"1": {"type": self.NAME}}}, 1),
            ({"template": self.NAME}, 1),
        ):
            with self.subTest(actor):
                self.write_game("error('failed')")
                self.write("game/scenes/main.scene", json.dumps({"actors": [actor]}))
                self.assertIn(self.SPELLED, self.messages(exit_code))

    def test_name_of_a_file(self):
        self.write_game("", config={"initial_scene": self.NAME})
        self.write(f"game/scenes/{self.NAME}.scene", "broken")
        self.assertIn(f"scenes/{self.SPELLED}.scene:1:1: error", self.messages(1))

    def test_errors_and_warnings_of_scripts(self):
        self.write_game(r"warn('one\27[2J') error('two\155[2J\nsecond line')")
        messages = self.messages()
        self.assertIn(r"one\x1b[2J", messages)
        self.assertIn("two\\x9b[2J\nsecond line", messages)


if __name__ == "__main__":
    unittest.main()
