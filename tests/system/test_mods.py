"""Mods: what they replace and add, their order, their faults and their bounds."""

import json
import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.archives import files_of, write_zip
from support.check_case import png, wav
from support.display import LiveGame
from support.engine_case import DUMMY_VIDEO, EngineCase
from support.pictures import load_picture, png_from_rows

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
LIST = 'for _, mod in ipairs(Mods.List()) do io.write(mod.name, " ") end'
GREETER = "Greeter = {}\nfunction Greeter:OnStart() print(self.actor:GetName()) end"


def greeters(*names):
    return {"actors": [{"name": n, "components": {"1": {"type": "Greeter"}}} for n in names]}


class ModCase(EngineCase):
    def mod(self, path, files=None, **manifest):
        if manifest or not files:
            self.write(f"{path}/mod.config", manifest)
        for name, contents in (files or {}).items():
            self.write(f"{path}/{name}", contents)
        return self.folder / path

    def start(self, *arguments, exit_code=0):
        return self.run_engine("game", "--headless", "--frames=1", *arguments, exit_code=exit_code)


class Files(ModCase):
    def test_every_kind_of_file_is_replaced_or_added(self):
        game = self.write_game("", rendering={"x_resolution": 2, "y_resolution": 1})
        self.write("game/lib/word.lua", "return 'game'")
        self.write("game/data/kept.txt", "kept")
        self.write("game/data/Word.txt", "game")
        self.write("game/actor_templates/Thing.template", {"name": "game"})
        self.write("game/images/dot.png", png_from_rows("R"))
        write_zip(self.folder / "game.zip", files_of(game))
        mod = self.mod(
            "mod",
            {
                "component_types/probe.lua": """Probe = {}
                function Probe:OnUpdate()
                    print((require("lib.word")), Actor.Instantiate("Thing"):GetName())
                    print(io.open("data/Word.txt"):read("a"), io.open("data/kept.txt"):read("a"))
                    Image.DrawUI("dot", 0, 0)
                end""",
                "component_types/Greeter.lua": GREETER,
                "scenes/main.scene": {
                    "actors": greeters("new")["actors"] + [{"template": "Probe"}]
                },
                "actor_templates/Probe.template": {"components": {"1": {"type": "Probe"}}},
                "actor_templates/Thing.template": {"name": "mod"},
                "lib/word.lua": "return 'mod'",
                "DATA/word.txt": "mod",
                "images/Dot.png": png_from_rows("G"),
                "rendering.config": {"clear_color_r": 0, "clear_color_g": 0},
            },
        )
        cases = [("game", "mod"), ("game.zip", "mod")]
        for number, prefix in enumerate(("", "mod/", "resources/", "mod/resources/")):
            cases.append(("game", write_zip(self.folder / f"{number}.zip", files_of(mod, prefix))))
        for played, laid_over in cases:
            with self.subTest(game=played, mod=laid_over):
                printed = self.play("--mod", laid_over, "--screenshot", "0:shot.png", game=played)
                self.assertEqual(printed, "new\nmod\tmod\nmod\tkept\n")
                pixels = load_picture(self.folder / "shot.png").convert("RGB").getdata()
                self.assertEqual(list(pixels), [(0, 255, 0), (0, 0, 255)])

    def test_a_mod_adds_canvases_and_resizes_those_of_the_game(self):
        sizes = 'for _, name in ipairs({"map", "kept", "new"}) do print(Image.GetSize(name)) end'
        self.write_game(
            sizes + ' Canvas.Clear("new")', rendering={"canvases": {"map": [1, 2], "kept": [3, 4]}}
        )
        self.mod("mod", {"rendering.config": {"canvases": {"map": [5, 6], "new": [7, 8]}}})
        self.assertEqual(self.start("--mod=mod").stdout, "5\t6\n3\t4\n7\t8\n")
        self.assertEqual(self.run_engine("check", "game", "--mod=mod").stderr, "")

    def test_an_archive_of_one_folder_is_not_taken_for_a_wrapper(self):
        self.write_game('print(io.open("levels/1.txt"):read("a"))')
        self.write("game/levels/1.txt", "game")
        for name in ("levels/1.txt", "wrapper/Levels/1.txt"):
            write_zip(self.folder / "mod.zip", [(name, "mod"), (name.split("/")[0] + "/notes", "")])
            self.assertEqual(self.play("--mod", "mod.zip"), "mod\n")

    def test_additions_follow_the_scene_in_the_order_of_the_mods(self):
        self.write_game(
            """
            if frame == 1 then print(Assets.GetState("image", "dot")) Scene.Load("MAIN") end
        """
        )
        self.write("game/component_types/Greeter.lua", GREETER)
        preload = {"preload": {"image": ["dot"]}}
        self.mod("a", {"scene_additions/main.scene": greeters("a1", "a2") | preload})
        self.write("a/images/dot.png", png())
        self.mod("b", {"Scene_Additions/Main.scene": greeters("b")})
        self.mod("c", {"scenes/main.scene": greeters("c")})
        printed = self.play("--mod=b", "--mod=a", frames=3)
        self.assertEqual(printed.split(), "b a1 a2 loaded b a1 a2".split())
        self.assertEqual(self.play("--mod=a", "--mod=b", "--mod=c").split(), "c a1 a2 b".split())

    def test_errors_name_the_mod(self):
        self.write_game('require("lib.part")')
        self.mod("a", {"lib/part.lua": "\nerror('in a module')"}, name="first")
        self.mod("b", {"component_types/Probe.lua": "Probe = { OnStart = function() x() end }"})
        self.mod("c", {"scene_additions/main.scene": '{"actors": [{"template": "Gone"}]}'})
        self.mod("d", {"game.config": '{"initial_scene": "gone"}'})
        self.assertIn("mods/first/lib/part.lua:2: error: in a module", self.start("--mod=a").stderr)
        self.assertIn("mods/b/component_types/Probe.lua:1: error", self.start("--mod=b").stderr)
        for mod, start in (
            ("c", "c/scene_additions/main.scene:1:26: error: template Gone is missing"),
            ("d", "d/game.config:1:19: error: scene gone is missing"),
        ):
            self.assertIn(start, self.start("--mod", mod, exit_code=1).stderr)
            self.assertIn(start, self.run_engine("check", "game", "--mod", mod, exit_code=1).stderr)


class Watching(ModCase):
    def test_a_mod_is_reloaded(self):
        game = self.write_game(
            """
            if word ~= require("lib.word").text then word = require("lib.word").text print(word) end
            io.stdout:flush()
        """
        )
        self.write("game/lib/word.lua", "return { text = 'game' }")
        self.write("game/component_types/Greeter.lua", GREETER)
        write_zip(self.folder / "game.zip", files_of(game))
        for played, mod in (("game.zip", "mod"), ("game", "game/mods/inner")):
            self.mod(mod, {"lib/Word.lua": "return { text = 'first' }"})
            command = [self.engine, played, "--mod", mod, "--watch"]
            live = LiveGame(command, self.folder, self.env | DUMMY_VIDEO)
            self.addCleanup(live.close)
            self.assertEqual(live.next_line(), "first")
            self.write(f"{mod}/lib/Word.lua", "return { text = 'second' }")
            self.assertEqual(live.next_line(), "second")
            self.write(f"{mod}/scene_additions/main.scene", greeters("added"))
            self.assertEqual(live.next_line(), "added")
            self.assertEqual(live.stop()[0], 0)


class Order(ModCase):
    def test_where_mods_are_found(self):
        game = self.write_game(LIST, "home/resources")
        for path in ("home/mods/b", "home/mods/.off", "home/resources/mods/a", "named"):
            self.mod(path)
        write_zip(self.folder / "home/mods/a1.ZIP", [("images/dot.png", png())])
        self.write("home/mods/README.txt", "")
        self.mod("home/mods/foreign", game_id="another-game")
        write_zip(self.folder / "home/game.zip", files_of(game))
        self.assertEqual(self.play("--mod", "named/", game="home"), "a1 b a named ")
        self.assertEqual(self.play(game=".", cwd=game), "a1 b a ")
        self.assertEqual(self.play(game="home/game.zip"), "a1 b ")
        self.assertEqual(self.play("--mod", "home/mods/b", game="home"), "a1 a b ")
        self.assertEqual(self.play("--no-mods", "--mod", "named", game="home"), "named ")
        self.write_game(LIST, "home/resources", {"mods_folder": False})
        self.assertEqual(self.play(game="home"), "")

    def test_a_game_keeps_its_own_folder_named_mods(self):
        self.write_game(f'print((require("mods.extra.init")), (require("mods.loose"))) {LIST}')
        self.write("game/mods/extra/init.lua", "return 1")
        self.write("game/mods/loose.lua", "return 2")
        self.assertEqual(self.play(), "1\t2\n")

    def test_dependencies_come_first_and_the_last_wins(self):
        self.write_game(LIST + ' print((require("word")))')
        self.mod("mods/a", {"word.lua": "return 'a'"}, dependencies=["D", "c"])
        self.mod("mods/b", {"word.lua": "return 'b'"}, version=" v1 ")
        self.mod("mods/c", version="1.10", dependencies={"d": "*"})
        self.mod("mods/z", name="d")
        self.mod("e", {"word.lua": "return 'e'"}, dependencies={"c": ">= 1.9", "b": "1.0.0"})
        self.assertEqual(self.play(), "d c a b b\n")
        self.assertEqual(self.play("--mod", "e"), "d c a b e e\n")

    def test_the_list(self):
        self.write_game(
            """
            Mods.List()[1].name = "changed"
            for _, m in ipairs(Mods.List()) do
                print(m.name, m.title, m.version, m.author, m.description)
            end
        """
        )
        self.write("a/mod.config", '{"name": "x", "version": 1.10, "title": "Žofie", // So far.\n}')
        self.mod("b/resources", {"images/dot.png": png()})
        self.mod("b", title="", game_id="", author="me", description="Dots")
        expected = "x\tŽofie\t1.10\tnil\tnil\nb\tb\tnil\tme\tDots\n"
        self.assertEqual(self.play("--mod=a", "--mod=b"), expected)

    def test_two_of_one_name(self):
        self.write_game("for _, mod in ipairs(Mods.List()) do print(mod.version) end")
        self.mod("mods/old", name="x", version="1")
        self.mod("working", name="X", version="3")
        self.assertEqual(self.play("--mod=working"), "3\n")
        self.mod("mods/recent", name="x", version="2")
        run = self.start()
        self.assertEqual(run.stdout, "2\n")
        self.assertIn("mods/old: warning: mods/recent is also named 'x'", run.stderr)

    def test_a_mod_that_cannot_be_loaded(self):
        self.write_game(LIST)
        self.mod("mods/good", version="1.9")
        self.mod("mods/needy", dependencies=["bad"])
        for name, text, message in (
            (
                "mod",
                '{"dependencies": ["goood"]}',
                "1:19: @: mod 'bad' depends on 'goood', which is missing; did you mean 'good'",
            ),
            (
                "mod",
                '{"dependencies": {"good": "1.10"}}',
                "'good' 1.10 or later, but mods/good has version 1.9",
            ),
            ("mod", '{"dependencies": ["bad"]}', "in a cycle: bad -> bad"),
            ("mod", '{"dependencies": ["good", "needy"]}', "in a cycle: "),
            ("mod", '{"dependencies": {"good": "<2"}}', "1:27: @: '<2' is not a version"),
            ("mod", '{"dependencies": "good"}', '1:18: @: "dependencies" must be an array'),
            ("mod", '{"dependencies": [1]}', "a dependency must be a mod's name"),
            ("mod", '{"name": ""}', "a mod's name must be 1 to 100"),
            ("mod", '{"name": "bad"', "mods/bad/mod.config:1:"),
            ("game", '{"gravity_x": "up"}', "mods/bad/game.config:1:15: @: "),
            ("rendering", '{"x_resolution": 0}', "mods/bad/rendering.config:1:18: @: "),
        ):
            with self.subTest(text):
                self.mod("mods/bad")
                path = self.write(f"mods/bad/{name}.config", text)
                run = self.start()
                self.assertEqual(run.stdout, "good ")
                self.assertIn(message.replace("@", "warning"), run.stderr)
                self.assertIn("(the game starts without this mod)", run.stderr)
                self.assertIn("mods/needy/mod.config", run.stderr)
                for run in (
                    self.start("--mod=mods/bad", exit_code=1),
                    self.run_engine("check", "game", exit_code=1),
                ):
                    self.assertIn(message.replace("@", "error"), run.stderr)
                path.unlink()

    def test_a_long_cycle_and_named_mods_that_do_not_fit(self):
        self.write_game(LIST)
        for name, needed in ("ab", "bc", "cd", "db"):
            self.mod(name, dependencies=[needed])
        run = self.start(*[f"--mod={name}" for name in "abcd"], exit_code=1)
        self.assertIn("in a cycle: b -> c -> d -> b\n", run.stderr)
        self.assertIn(
            "gone: error: this mod is missing", self.start("--mod=gone", exit_code=1).stderr
        )
        self.mod("foreign", game_id="other")
        self.assertIn("game_id 'other'", self.start("--mod=foreign", exit_code=1).stderr)


class Bounds(ModCase):
    def test_a_mod_sets_only_some_of_game_config(self):
        self.write_game(
            """
            io.open("saved", "w"):close()
            print(Scene.GetCurrent(), Time.Delta(), (pcall(string.rep, "x", 30 << 20)))
            print(io.open("game.config"):read("a"):find("theirs"), io.open("mod.config"))
            """,
            config={"game_id": "own", "game_title": "T", "limits": {"lua_memory_mb": 20}},
        )
        refused = {"game_id": "theirs", "limits": {"lua_memory_mb": 2000}, "network": True}
        refused |= {"updates_per_second": 10, "mods_folder": False}
        self.mod(
            "mod",
            {
                "Game.config": {"initial_scene": "other", "game_title": "T", **refused},
                "scenes/other.scene": self.read_json("game/scenes/main.scene"),
            },
            name="mod",
        )
        run = self.start("--mod=mod")
        self.assertRegex(run.stdout, r"^other\t0\.01666+7\tfalse\nnil\tnil\t")
        self.assertEqual([line.split("'")[1] for line in run.stderr.splitlines()], list(refused))
        saved = [path.parent.name for path in self.folder.glob("user-data/troupe/*/saved")]
        self.assertEqual(saved, ["own"])

    def test_links_do_not_lead_out(self):
        self.write_game(LIST + ' print(os.execute, (io.open("data/secret")), (io.open("secret")))')
        self.write("private/secret", "")
        self.write("private/data/secret", "")
        (self.mod("a") / "data").symlink_to("../private")
        (self.mod("b") / "resources").symlink_to("../private")
        (self.folder / "game/mods").mkdir()
        (self.folder / "game/mods/c").symlink_to("../../private")
        (self.folder / "mods").symlink_to(".")
        run = self.start("--mod=a", "--mod=b")
        self.assertEqual(run.stdout, "a b nil\tnil\tnil\n")
        self.assertIn("game/mods/c: warning: a link in mods/ is not followed", run.stderr)

    def test_trust_loads_no_mods(self):
        self.write_game("print(#Mods.List())")
        self.mod("mods/a")
        run = self.start("--trust")
        self.assertEqual(run.stdout, "0\n")
        self.assertIn("mods/a: warning: mods run in the sandbox", run.stderr)
        self.assertIn("sandbox", self.start("--trust", "--mod=mods/a", exit_code=2).stderr)

    def test_a_recording_notices_other_mods(self):
        self.write_game("")
        mod = self.mod("a", {"scene_additions/main.scene": {}, "data/x": "1"}, name="a")
        self.mod("b")
        self.play("--mod=a", "--mod=b", "--record=run.replay")
        write_zip(self.folder / "a.zip", files_of(mod))
        self.play("--mod=a.zip", "--mod=b", "--replay=run.replay")

        def warning(*mods):
            return self.start(*[f"--mod={mod}" for mod in mods], "--replay=run.replay").stderr

        self.assertIn("mods/b is missing", warning("a"))
        self.assertIn("mods/a has changed", warning("b", "a"))
        self.write("a/scene_additions/main.scene", {"actors": []})
        self.write("a/data/x", "2")
        self.assertIn("mods/a has changed, data/x has changed\n", warning("a", "b"))


class Checking(ModCase):
    def test_clashes_and_files_that_do_nothing(self):
        self.write_game("")
        self.write("game/audio/music.wav", wav())
        self.write("game/images/sky.png", png())
        shared = {"README.md": "", "scene_additions/main.scene": {}, "rendering.config": {}}
        self.mod("game/mods/a", shared | {"images/sky.png": png(), "lib/a.lua": "return ("})
        self.mod(
            "b",
            shared
            | {
                "images/Sky.png": png(),
                "audio/music.ogg": (ROOT / "examples/firefly-parade/audio/bonk.ogg").read_bytes(),
                "scene_additions/mian.scene": {},
                "mod.config": '{"verison": "1"}',
            },
        )
        lines = self.run_engine("check", "game", "--mod=b").stderr.splitlines()
        expected = [
            "b/audio/music.ogg:1:1: warning: the name 'music' still means audio/music.wav",
            "b/images/Sky.png:1:1: warning: mods 'a' and 'b' both replace images/Sky.png",
            "b/mod.config:1:13: warning: unknown key 'verison' is ignored; did you mean 'version'?",
            "b/scene_additions/mian.scene:1:1: warning: nothing is added, as scene mian.scene is "
            "missing; did you mean 'main'?",
            "game/mods/a/lib/a.lua:1:",
        ]
        self.assertEqual(len(lines), len(expected), lines)
        for line, start in zip(sorted(lines), expected):
            self.assertTrue(line.startswith(start), line)


class Example(ModCase):
    MOD = ROOT / "examples/second-wind"

    def test_it_is_clean(self):
        run = self.run_engine("check", ROOT / "examples/firefly-parade", "--mod", self.MOD, "--strict")
        self.assertEqual(run.stderr, "")

    def test_a_hurt_hero_gets_a_heart_back(self):
        self.mod(
            "tester",
            {
                "scene_additions/play.scene": {
                    "actors": [{"components": {"1": {"type": "Tester"}}}]
                },
                "component_types/Tester.lua": """Tester = {}
                function Tester:OnStart()
                    self.health = Actor.Find("hero"):GetComponent("Health")
                    self.health.hearts, self.health.safe_for = 1, 1000
                    Actor.Find("medic"):GetComponent("Medic").patience = 20
                end
                function Tester:OnUpdate()
                    local heart = Actor.Find("spare heart")
                    if self.health.hearts > 1 then print(self.health.hearts) Application.Quit() end
                    if not heart then return end
                    local from = heart:GetComponent("Body")
                    local to = Actor.Find("hero"):GetComponent("Body")
                    from.x, from.y = to.x, to.y
                end""",
            },
        )
        self.write("start.replay", "2 key_down space")
        arguments = ("--mod", self.MOD, "--mod=tester", "--replay=start.replay", "--draw-log=log")
        self.assertEqual(self.play(*arguments, game=ROOT / "examples/firefly-parade", frames=40), "2\n")
        draws = [json.loads(line) for line in (self.folder / "log").read_text().splitlines()]
        listed = [
            draw["text"] for draw in draws if (draw["frame"], draw["actor"]) == (0, "mod list")
        ]
        self.assertEqual(listed, ["+ Second wind 1.0", "+ tester"])
        self.assertEqual({draw["scale_x"] for draw in draws if draw["actor"] == "firefly"}, {1.3})


if __name__ == "__main__":
    unittest.main()
