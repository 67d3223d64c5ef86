"""`engine new` and `engine definitions`: the game, the schemas, and the files that they keep."""

import json
import re
import unittest
from pathlib import Path

import jsonschema

from support.engine_case import EngineCase

ROOT = Path(__file__).resolve().parents[2]
STRING_OR_EXTRA = re.compile(r'("(?:\\.|[^"\\])*")|//[^\n]*|/\*.*?\*/|,(?=\s*[\]}])', re.DOTALL)

# From the first ledge to the second and third, and down to the last star.
WINNING = """
local Test = require("troupe.test")

local function jump_right(frames)
    local hero = Test.Find("hero", "Hero")
    Test.Press("pad:a")
    Test.Press("pad:left_stick_right", frames)
    Test.WaitUntil(function() return hero:IsOnGround() end)
    Test.Wait(0.3)
end

Test.Case("winning", function()
    Test.Press("right", 50)
    Test.Press("left", 31)
    jump_right(1)
    Test.Press("right", 10)
    jump_right(31)
    Test.Press("right", 10)
    jump_right(33)
    Test.Drawn("4 / 5")
    Test.Press("right", 30)
    Test.Wait(1)
    Test.Press("left", 20)
    Test.Press("space")
    Test.Wait(1)
    Test.Drawn("Well done!")
    Test.Press("return")
    Test.Step(2)
    Test.Drawn("0 / 5")
end, function()
    Test.Greater(Test.Find("referee", "Referee").best, 5)
end)
"""


def contents(folder):
    return {
        p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()
    }


class NewGame(EngineCase):
    def test_it_is_sound_and_can_be_won(self):
        game = 'games/Žofie\'s "hop" 2'
        advice = self.run_engine("new", game)
        self.assertEqual(advice.stdout, "")
        self.assertIn("engine test 'games/Žofie'\\''s \"hop\" 2' ", advice.stderr)
        for step in ("--watch", "engine edit"):
            self.assertIn(step, advice.stderr)
            self.assertIn(step, (self.folder / game / "README.md").read_text())
        config = self.read_json(f"{game}/game.config")
        self.assertEqual(config["game_title"], 'Žofie\'s "hop" 2')
        self.assertRegex(config["game_id"], r"^ofie-s-hop-2-[0-9a-f]{8}$")
        self.assertIs(self.read_json(f"{game}/rendering.config")["subpixel"], True)
        self.assertEqual(self.run_engine("check", game, "--strict").stderr, "")
        self.write(f"{game}/tests/winning.lua", WINNING)
        self.assertTrue(self.run_engine("test", game).stderr.endswith("\n2 passed, 0 failed\n"))

    def test_games_of_one_name_have_different_ids(self):
        ids = set()
        for parent in "ab":
            folder = self.write(f"{parent}/游戏/notes.txt", "").parent
            self.run_engine("new", ".", cwd=folder)
            ids.add(self.read_json(folder / "game.config")["game_id"])
        self.assertEqual([name[:5] for name in ids], ["game-"] * 2)

    def test_nothing_is_written_beside_what_is_in_the_way(self):
        obstacles = {
            "game.config": "has a game already",
            "resources/game.config": "has a game already",
            "tests/meadow.lua": "tests/meadow.lua is in the way",
        }
        for number, (name, message) in enumerate(obstacles.items()):
            self.write(f"{number}/{name}", "mine")
            self.assertIn(message, self.run_engine("new", str(number), exit_code=1).stderr)
            self.assertEqual(contents(self.folder / str(number)), {name: b"mine"})
        self.assertIn("is a file", self.run_engine("new", "0/game.config", exit_code=1).stderr)
        self.assertIn(
            "cannot create", self.run_engine("new", "0/game.config/x", exit_code=1).stderr
        )
        self.run_engine("new", "", exit_code=1)
        self.run_engine("new", exit_code=2)

    def test_the_authors_settings_are_kept(self):
        mine = ["README.md", ".gitignore", ".vscode/settings.json"]
        for name in mine:
            self.write(f"game/{name}", "mine")
        (self.folder / "game/.luarc.json").symlink_to(self.folder / "elsewhere")
        notes = self.run_engine("new", "game").stderr
        for name in mine:
            self.assertEqual((self.folder / "game" / name).read_text(), "mine")
            self.assertIn(f"game/{name}: note: kept as it is", notes)
        self.assertFalse((self.folder / "elsewhere").exists())

    def test_definitions_are_added_and_refreshed(self):
        game = self.write_game("")
        before = contents(game)
        self.run_engine("definitions", "game")
        fresh = contents(game)
        self.assertEqual({n: data for n, data in fresh.items() if not n.startswith(".")}, before)
        for folder in self.read_json("game/.luarc.json")["workspace.library"]:
            self.assertEqual(contents(game / folder), contents(ROOT / "support/definitions"))

        self.write("game/.troupe/definitions/input.lua", "old")
        self.write("game/.troupe/definitions/retired.lua", "old")
        self.write("game/.luarc.json", "{}")
        self.assertIn(".troupe/editor/.luarc.json", self.run_engine("definitions", "game").stderr)
        self.assertEqual(contents(game), fresh | {".luarc.json": b"{}"})
        self.assertIn(
            "is no game", self.run_engine("definitions", "game/scenes", exit_code=1).stderr
        )


class Schemas(EngineCase):
    def setUp(self):
        super().setUp()
        self.write_game("")
        self.load_schemas()

    def load_schemas(self):
        """Finds them as VS Code does."""
        self.run_engine("definitions", "game")
        self.validators = {}
        for entry in self.read_json("game/.vscode/settings.json")["json.schemas"]:
            path = self.folder / "game" / entry["url"]
            schema = self.read_json(path)
            resolver = jsonschema.RefResolver(path.as_uri(), schema)
            self.validators[entry["fileMatch"][0]] = jsonschema.Draft7Validator(schema, resolver)

    def faults(self, pattern, value):
        return [error.message for error in self.validators[pattern].iter_errors(value)]

    def test_they_are_valid_schemas(self):
        for path in (self.folder / "game/.troupe/schemas").iterdir():
            jsonschema.Draft7Validator.check_schema(self.read_json(path))

    def test_our_games_fit_them(self):
        for pattern in self.validators:
            paths = [
                p
                for top in ("resources", "examples", "support")
                for p in (ROOT / top).rglob(pattern)
            ]
            self.assertTrue(paths)
            for path in paths:
                text = STRING_OR_EXTRA.sub(lambda match: match[1] or "", path.read_text("utf-8"))
                self.assertEqual(self.faults(pattern, json.loads(text)), [], path)

    def test_mistakes_do_not(self):
        def scene(**component):
            return {"actors": [{"children": [{"components": {"1": component}}]}]}

        mistakes = [
            ("game.config", {"game_title": "x"}, "initial_scene"),
            ("game.config", {"initial_scene": "x", "limits": {"actor": 5}}, "actor"),
            ("rendering.config", {"clear_color_r": 256}, "256"),
            ("input.config", {"axes": {"walk": {"negative": "left"}}}, "positive"),
            ("*.template", {"component": {}}, "component"),
            ("*.scene", scene(type="Rigidbody", densty=2), "densty"),
            ("*.scene", scene(type="Rigidbody", body_type="fixed"), "fixed"),
            ("*.scene", scene(type="Rigidbody", points=[[0, 0], [1]]), "[1]"),
            ("*.scene", scene(type="Transform", x=True), "True"),
            ("*.scene", scene(type="SpriteRenderer", tint="red"), "red"),
            ("*.scene", scene(type="Animator", speed=-1), "-1"),
            ("*.scene", scene(type="Animator", clips={"a": {"form": 1}}), "form"),
        ]
        for pattern, value, culprit in mistakes:
            (fault,) = self.faults(pattern, value)
            self.assertIn(culprit, fault)
        self.assertEqual(self.faults("*.scene", scene(type="Transform", x=None, enabled=False)), [])
        self.assertEqual(self.faults("*.scene", scene(type="Probe", anything=[1])), [])

        self.write("game/component_types/Transform.lua", "Transform = {}")
        self.load_schemas()
        self.assertEqual(self.faults("*.scene", scene(type="Transform", depth=1)), [])

    def test_native_properties_are_described(self):
        for rule in self.read_json("game/.troupe/schemas/component.json")["allOf"]:
            for name, schema in rule["then"]["properties"].items():
                if schema is not True:
                    self.assertRegex(schema["markdownDescription"], r"^[^@]+\.$", name)


if __name__ == "__main__":
    unittest.main()
