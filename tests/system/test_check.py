"""`engine check` as a command, and its findings in JSON files and media."""

import re
import unittest
from pathlib import Path

from support.check_case import CheckCase, png, scene_of

ROOT = Path(__file__).resolve().parents[2]
UNUSED = " (the game does not seem to use this file)"


class Command(CheckCase):
    def test_our_own_games_are_clean(self):
        configs = [ROOT / "resources/game.config", *ROOT.glob("examples/**/game.config")]
        self.assertGreater(len(configs), 3)
        for config in configs:
            with self.subTest(config):
                self.assertEqual(self.findings(config.parent, "--strict"), [])

    def test_what_stops_a_run_is_an_error_on_the_same_line(self):
        games = sorted(ROOT.glob("tests/scenes/startup_errors/*/"))
        self.assertTrue(games)
        for game in games:
            with self.subTest(game.name):
                run = self.run_engine(".", "--headless", "--frames", "1", cwd=game, exit_code=1)
                found = self.findings(game, exit_code=1)
                lines = [f"{Path(f[0]).name}:{f[1]}" for f in found if f[3] == "error"]
                self.assertIn(re.search(r"[\w.]+:\d+", run.stderr)[0], lines)

    def test_exit_codes(self):
        game = self.expect({"rendering.config": '{§"x": 1}'}, "warning: unknown setting")
        self.findings(game, "--strict", exit_code=1)
        self.assertIn("nowhere missing", self.run_engine("check", "nowhere", exit_code=1).stderr)
        self.run_engine("check", exit_code=2)
        self.run_engine("check", game, "--frames", "1", exit_code=2)

    def test_paths_are_shown_as_given_and_each_finding_is_one_line(self):
        self.write("Žofie/resources/game.config", r'{"initial_scene": "a\nb\u001b"}')
        self.assertEqual(
            self.run_engine("check", "Žofie", exit_code=1).stderr,
            "Žofie/resources/game.config:1:19: error: scene a\\nb\\x1b is missing; "
            "add the file to scenes/, or correct the name\n",
        )

    def test_a_flood_is_cut_short_and_hides_no_error(self):
        body = {"type": "Rigidbody", "widht": 1}
        game = self.write_game("")
        actors = [{"components": {"1": body}}] * 5000 + [{"template": "Ghost"}]
        self.write("game/scenes/main.scene", {"actors": actors})
        messages = [finding[4] for finding in self.findings(game, exit_code=1)]
        advice = "; add the file to actor_templates/, or correct the name"
        self.assertEqual(
            messages[100:],
            ["this file has more problems than are listed", "template Ghost is missing" + advice],
        )

    def test_every_callback_of_the_engine_is_known(self):
        sources = [path for path in (ROOT / "src").rglob("*.c") if "tools" not in path.parts]
        text = "".join(path.read_text(encoding="utf-8") for path in sources)
        names = sorted(set(re.findall(r'"(On[A-Z]\w+)"', text)))
        self.assertIn("OnStart", names)
        script = "".join(f"function Probe:§{name.lower()}() end\n" for name in names)
        self.expect(
            {"component_types/Probe.lua": "Probe = {}\n" + script},
            *(f"warning: nothing calls '{name.lower()}'; did you mean '{name}'?" for name in names),
        )


class Configs(CheckCase):
    def test_every_fault_of_every_config(self):
        self.expect(
            {
                "game.config": """
                    {"initial_scene": §"mian", §"game_titel": "x", "_comment": 1, "$schema": 2,
                     "updates_per_second": §"fast", "gravity_y": §[], §"x_resolution": 8,
                     "limits": {"actrs": §5}}""",
                "input.config": """
                    {"actions": {"jump": ["space", §"spcae", §"pad:z"], "left": §5, "right": "d"},
                     "axes": {"walk": {"negative": "left", "positive": "right"},
                              "fly": {"negative": "jump", "positive": §"dvie"}},
                     "deadzone": §0.1, "raw_axes": §"yes"}""",
                "rendering.config": """
                    {"x_resolution": §0, "y_resolution": "200",
                     "subpixel": §1, §"subpixel": true}""",
            },
            "error: scene mian is missing; did you mean 'main'?",
            "warning: unknown setting 'game_titel' is ignored; did you mean 'game_title'?",
            'error: updates_per_second must be a number, not the string "fast"',
            "error: gravity_y must be a number, not an array",
            "warning: 'x_resolution' is ignored here; move it to rendering.config",
            "warning: there is no limit named 'actrs'; did you mean 'actors'?",
            "error: unknown key 'spcae'; did you mean 'space'?",
            "error: unknown gamepad button 'z'",
            "error: ",
            "error: unknown action 'dvie'",
            "warning: unknown setting 'deadzone'; did you mean 'dead_zone'?",
            'error: raw_axes must be true or false, not the string "yes"',
            "error: x_resolution must be from 1 to 16384, not 0",
            "error: subpixel must be true or false, not a number",
            "warning: duplicate key 'subpixel', also on line 3",
        )

    def test_misnamed_configs(self):
        self.expect(
            {
                "game.config": None,
                "Game.config": '§{"initial_scene": "main"}',
                "inpt.config": "§{}",
                "rendering.config.txt": "§{}",
            },
            "warning: this file's name differs in letter case; name it 'game.config'",
            "warning: the engine does not read this file; did you mean to name it 'input.config'?",
            "warning: the engine does not read this file; did you mean to name it 'rendering.c",
        )


class Actors(CheckCase):
    def test_a_scene_is_read_past_its_slips(self):
        self.expect(
            {
                "actor_templates/Guard.template": '{"components": {"brain": {"type": "Probe"}}}',
                "scenes/main.scene": """
                    {"actors": [
                      {"template": §"Gaurd", "components": {"any": {"x": 1}}}
                      §{"template": "Guard", "components": {"brian": §{"x": 1}, "brain": {}}},
                      {§“name”: §7, 'extra': §True, §"componets": {}},
                      {"name" §= "é", "components": {"1": {"type": §"Prboe"},
                        "2": §{"Type": "Probe"}, "3": {"type": §"Rigidbdy"}, §"1": null}},
                      {§"body": {"type": "Rigidbody"}, "children": [{"template": §"guard"}, §3]}
                    ], "preload": {"image": [§"heor", §"Hero", §"nope"], "sound": §[]}}""",
            },
            "error: template Gaurd is missing; did you mean 'Guard'?",
            "error: missing comma before this",
            "error: component 'brian' needs a \"type\", as it overrides no template's component; "
            "did you mean 'brain'?",
            "error: smart quotes are not JSON",
            "error: name must be a string, not a number",
            "error: expected a string in double quotes",
            "warning: unknown key 'componets' is ignored; did you mean 'components'?",
            "error: expected ':' after the name, found '='",
            "error: failed to locate component Prboe; did you mean 'Probe'?",
            "error: component '2' needs a \"type\", as it overrides no template's component; "
            "is 'Type' meant to be that?",
            "error: failed to locate component Rigidbdy; did you mean 'Rigidbody'?",
            "warning: duplicate key '1', also on line 6",
            "warning: 'body' is ignored here; a component belongs under \"components\"",
            "warning: 'guard' differs in letter case from the file actor_templates/Guard.template",
            "error: an actor must be an object, not a number",
            "error: missing image heor; did you mean 'hero'?",
            "warning: 'Hero' differs in letter case",
            "error: missing image nope",
            "error: 'sound' is not a kind of asset",
        )

    def test_native_properties(self):
        self.expect(
            {
                "actor_templates/Box.template": '{"components": {"b": {"type": "Rigidbody"}}}',
                "component_types/Probe.lua": "Probe = {Team = function(body) return body.team end}",
                "scenes/main.scene": """
                    {"actors": [{"template": "Box", "components": {
                      "b": {§"bouncyness": 1, "width": §"wide", "height": "2",
                            "body_type": §"stuck",
                            "has_trigger": §0, "precise": "false", "team": 1, "enabled": §"no"},
                      "p": {"type": "ParticleSystem", "image": §"herro"}}}]}""",
            },
            "warning: Rigidbody has no property 'bouncyness'; did you mean 'bounciness'?",
            'error: Rigidbody.width must be a number, not "wide"',
            'error: Rigidbody.body_type must be "',
            "warning: Rigidbody.has_trigger is a number, which always counts as true",
            'error: enabled must be true or false, not the string "no"',
            "warning: missing image herro; did you mean 'hero'?",
        )

    def test_sprites_and_their_sheets(self):
        frame = {"frame": {"x": 0, "y": 0, "w": 2, "h": 2}, "duration": 100}
        tags = [{"name": "walk", "from": 0, "to": 0}]
        animator = {"type": "Animator", "sheet": "hero"}
        self.expect(
            {
                "actor_templates/Hero.template": {"components": {"a": animator}},
                "images/hero.json": {"frames": [frame], "meta": {"frameTags": tags}},
                "images/notes.json": {"artist": "me"},
                "images/wide.json": """§{"meta": {"image": "hero.png"},
                    "frames": [{"frame": {"x": 0, "y": 0, "w": 3, "h": 2}, "duration": 1}]}""",
                "scenes/main.scene": """
                    {"actors": [{"template": "Hero", "components": {
                      "a": {"clip": §"wlak"},
                      "b": {"type": "Animator", "sheet": §"Hero", "clip": "walk"},
                      "c": {"type": "Animator", "sheet": §"heor", "clip": "any"},
                      "s": {"type": "SpriteRenderer", "image": §"herro", §"flipx": true}}}]}""",
            },
            "warning: frames[0].frame lies outside hero.png, which is 2x2",
            "error: Animator.clip: ",
            "warning: 'Hero' differs in letter case from the file images/hero.json",
            "error: Animator.sheet cannot be loaded: missing .json file heor in images/; did you",
            "error: SpriteRenderer.image cannot be loaded: missing image herro; did you mean",
            "warning: SpriteRenderer has no property 'flipx'; did you mean 'flip_x'?",
        )

    def test_properties_of_a_games_own_type(self):
        self.expect(
            {
                "component_types/Probe.lua": """
                    Probe = {speed = 1, flies = false, sprite = "?", skin = "?", lives = 3}
                    function Probe:Show()
                      Image.Draw(self.sprite, 0, 0)
                      self.skin = self.skin .. "1"
                      Image.Draw(self.skin, 0, 0)
                    end""",
                "scenes/main.scene": """
                    {"actors": [{"components": {"1": {"type": "Probe", "speed": §"5", §"livs": 1,
                      "flies": §"false", "sprite": §"villain", "skin": "later", "note": 1}}}]}""",
            },
            'warning: Probe.speed is a number by default, but the string "5" here',
            "warning: Probe has no property 'livs'; did you mean 'lives'?",
            "warning: Probe.flies is a boolean by default, but a string here",
            "warning: missing image villain",
        )

    def test_a_games_own_type_replaces_the_native_one(self):
        own = {"1": {"type": "Rigidbody", "width": "wide"}, "2": {"type": "Transform", "depth": 1}}
        self.expect(
            {
                "scenes/main.scene": {"actors": [{"components": own}]},
                "component_types/Transform.lua": "Transform = {}",
                "component_types/Rigidbody.lua": """
                    Rigidbody = {Push = print}
                    function Rigidbody:OnStart()
                      local body = self.actor:GetComponent("Rigidbody")
                      body.body_type = "mine"
                      body:Push()
                    end""",
            }
        )

    def test_a_native_type_in_use_beside_an_unused_one_of_nearly_its_name(self):
        files = {
            "scenes/main.scene": scene_of("Rigidbody", "Joint"),
            "component_types/Point.lua": "Point = {}",
        }
        self.expect(
            files | {"component_types/RigidBody.lua": "§RigidBody = {}"},
            "warning: the game uses the built-in Rigidbody, and not this type",
        )
        files["scenes/main.scene"] = scene_of("Rigidbody", "RigidBody")
        self.expect(files | {"component_types/RigidBody.lua": "RigidBody = {}"})

    def test_a_template_that_contains_itself(self):
        self.expect(
            {
                "scenes/main.scene": {"actors": [{"template": "A"}]},
                "actor_templates/A.template": {"extends": "B"},
                "actor_templates/B.template": '{"children": [{"template": §"A"}]}',
            },
            "error: template A extends or contains itself",
        )


class Severity(CheckCase):
    GHOST = {"actor_templates/Ghost.template": '{"components": {"1": {"type": §"Gone"}}}'}
    CELLAR = {**GHOST, "scenes/cellar2.scene": {"actors": [{"template": "Ghost"}]}}
    GONE = "failed to locate component Gone"

    def test_unused_files_only_warn(self):
        self.expect(
            {
                **self.CELLAR,
                "component_types/Old.lua": "§Probe = {}\nfunction Go() Scene.Load(§'gone') end",
                "component_types/Torn.lua": "Torn = §= 1",
                "component_types/._Probe.lua": b"\0\5\x16\7",
                "scenes/main.scene~": "{",
                ".DS_Store": b"\0",
            },
            f"warning: {self.GONE}; add the file to component_types/, or correct the name{UNUSED}",
            "warning: this defines Probe, which is the type in component_types/Probe.lua",
            "warning: scene gone is missing",
            f"warning: unexpected symbol near '='{UNUSED}",
        )

    def test_a_spawn_that_fails_does_not_stop_the_game(self):
        self.expect_in_callback('Actor.Instantiate("Ghost")', "warning: ", files=self.GHOST)

    def test_a_scene_that_the_game_enters_must_load(self):
        ways = ['"cellar2"', '"cellar" .. self.depth', '({"cellar2"})[1]', "self.next"]
        probe = {"type": "Probe", "next": "cellar2"}
        for way in ways:
            script = f"Probe = {{Go = function(self) Scene.Load({way}) end}}"
            files = {"component_types/Probe.lua": script}
            if way == "self.next":
                files["scenes/main.scene"] = {"actors": [{"components": {"1": probe}}]}
            with self.subTest(way):
                self.expect(self.CELLAR | files, f"error: {self.GONE}", scene="cellar2")

    def test_a_scene_that_the_game_enters_must_exist(self):
        script = "Probe = {Go = function() Scene.Load(§'man') end}"
        self.expect(
            {"component_types/Probe.lua": script},
            "error: scene man is missing; did you mean 'main'?",
            scene="man",
        )

    def test_a_scene_that_does_not_parse_still_needs_its_types(self):
        self.expect(
            {
                "component_types/Probe.lua": "Probe = §)",
                "scenes/main.scene": '{"actors": [{"components": {"1": {"type": "Probe"}}§]}',
            },
            "error: unexpected symbol near ')'",
            "error: expected ',' or '}', found ']'; the '{' on line 1 is still open",
        )


class Media(CheckCase):
    def test_files_that_are_not_what_their_names_say(self):
        pointer = "§version https://git-lfs.github.com/spec/v1\n"
        self.expect(
            {
                "audio/jump.json": '{"bpm": §"fast", "offset": §[]}',
                "audio/page.ogg": "§<!DOCTYPE html>",
                "component_types/Page.lua": "§<html></html>",
                "data/shop.json": '{"a": 1 §"b": 2}',
                "fonts/big.ttf": pointer,
                "images/ui/empty.png": "§",
                "tests/walk.replay": "1 key_down §spcae",
            },
            'warning: bpm must be a number, not the string "fast"',
            "warning: offset must be a number, not an array",
            "warning: this file is a web page, not a WAV, OGG, MP3 or FLAC sound",
            "warning: unexpected symbol near '<' (this file is a web page)",
            "warning: missing comma before this",
            "warning: this file is a Git LFS pointer (run 'git lfs pull'), not a TrueType font",
            "warning: this file is empty, not a PNG, JPEG, BMP or WebP image",
            "warning: unknown key 'spcae'; did you mean 'space'?",
        )

    def test_damaged_files(self):
        game = self.write_game("")
        self.write("game/images/cut.png", png()[:40])
        self.write("game/audio/sound.wav", png())
        sound, image = (finding[4] for finding in self.findings(game))
        self.assertIn("this file is a PNG image, not a WAV", sound)
        self.assertIn("this image is damaged", image)


if __name__ == "__main__":
    unittest.main()
