"""--watch: assets, templates, scenes, maps and configs, and games that cannot start."""

import unittest

from support.check_case import wav
from support.pictures import png_from_rows
from support.process import font_path
from support.watch_case import WatchCase

HERO = "component_types/Hero.lua"


def sheet(width):
    frame = {"frame": {"x": 0, "y": 0, "w": width, "h": 1}, "duration": 100}
    tags = [{"name": "idle", "from": 0, "to": 0, "direction": "forward"}]
    return {"frames": [frame], "meta": {"image": "hero.png", "frameTags": tags}}


def level(width):
    layer = {
        "type": "tilelayer",
        "name": "ground",
        "width": width,
        "height": 1,
        "data": [1] * width,
    }
    size = {"width": width, "height": 1, "tilewidth": 1, "tileheight": 1}
    return {**size, "layers": [layer], "tilesets": [{"firstgid": 1, "source": "set.tsj"}]}


class Assets(WatchCase):
    def test_assets_reload_unless_broken(self):
        self.put("images/hero.png", png_from_rows("R"))
        self.put("audio/jump.wav", wav(1))
        self.put("fonts/main.ttf", font_path().read_bytes())
        self.put("data/waves.json", {"bats": 1})
        self.start()
        facts = (
            "Image.GetSize('hero'), Audio.GetDuration('jump'), Assets.Load('json', 'waves').bats"
        )
        self.assertEqual(self.ask(facts), "1 1.0 1")
        self.ask("Text.Measure('x', 'main')")
        self.assertIn("missing image late", self.ask("Image.GetSize('late')"))

        self.reload("images/hero.png", png_from_rows("RG"))
        self.reload("audio/jump.wav", wav(2))
        self.reload("data/waves.json", {"bats": 2})
        self.reload("fonts/main.ttf", font_path().read_bytes())
        self.assertEqual(self.ask(facts), "2 2.0 2")
        self.put("images/late.png", png_from_rows("RGB"))
        self.reload("audio/jump.json", {"bpm": 120})
        self.assertEqual(
            self.ask("Audio.Play(0, 'jump', true) return not Audio.GetBeat(0)"), "false"
        )
        self.assertEqual(self.ask("Image.GetSize('late')"), "3 1")

        for name in ("images/hero.png", "audio/jump.wav", "data/waves.json", "fonts/main.ttf"):
            self.assertRegex(self.save(name, "{ nonsense"), f"game/{name}:.* error: ")
        (self.folder / "game/images/late.png").unlink()
        self.assertEqual(self.ask(facts + ", Image.GetSize('late')"), "2 2.0 2 3 1")

    def test_a_sheet_reloads(self):
        self.put("images/hero.png", png_from_rows("RGB"))
        self.put("images/hero.json", sheet(1))
        parts = {"1": {"type": "SpriteRenderer"}, "2": {"type": "Animator", "sheet": "hero"}}
        self.put("scenes/main.scene", {"actors": [{"name": "hero", "components": parts}]})
        self.start()
        self.ask("get('hero', 'Animator'):Play('idle')")
        width = "get('hero', 'SpriteRenderer').region.w"
        self.assertEqual(self.ask(width), "1")
        self.reload("images/hero.json", sheet(3))
        self.assertIn("error", self.save("images/hero.json", sheet(4)))
        self.assertEqual(self.ask(width), "3")

    def test_a_map_and_its_parts_restart_the_scene(self):
        tileset = {"tilewidth": 1, "tileheight": 1, "tilecount": 1, "columns": 1}
        self.put("maps/set.tsj", tileset | {"image": "set.png", "imagewidth": 1, "imageheight": 1})
        self.put("maps/set.png", png_from_rows("R"))
        self.put("maps/level.tmj", level(2))
        parts = {"1": {"type": "Tilemap", "map": "level"}}
        self.put("scenes/main.scene", {"actors": [{"name": "map", "components": parts}]})
        self.start()
        size = "get('map', 'Tilemap'):GetSize()"
        self.assertEqual(self.ask(size), "2 1")
        self.assertIn("scene starts again", self.save("maps/level.tmj", level(3)))
        self.assertIn("scene starts again", self.save("maps/set.png", png_from_rows("G")))
        self.assertIn("error", self.save("maps/set.tsj", "{"))
        self.assertEqual(self.ask(size), "3 1")


class Scenes(WatchCase):
    def test_a_template_that_a_map_places_restarts_the_scene(self):
        def gem(worth):
            return {"name": "gem", "components": {"1": {"type": "Hero", "worth": worth}}}

        objects = [{"id": 1, "type": "Gem", "x": 0, "y": 0}, {"id": 2, "type": "note"}]
        layer = {"type": "objectgroup", "name": "things", "objects": objects}
        size = {"width": 1, "height": 1, "tilewidth": 1, "tileheight": 1}
        self.put(HERO, "Hero = {}")
        self.put("actor_templates/Gem.template", gem(1))
        self.put("maps/level.tmj", size | {"orientation": "orthogonal", "layers": [layer]})
        parts = {"1": {"type": "Tilemap", "map": "level"}}
        self.put("scenes/main.scene", {"actors": [{"name": "map", "components": parts}]})
        self.start()
        self.assertEqual(self.ask("get('gem', 'Hero').worth"), "1")
        self.assertIn("scene starts again", self.save("actor_templates/Gem.template", gem(2)))
        self.assertEqual(self.ask("get('gem', 'Hero').worth"), "2")

    def test_scenes_and_templates(self):
        def template(speed, **more):
            return {"name": "hero", "components": {"1": {"type": "Hero", "speed": speed}}, **more}

        self.put(HERO, "Hero = {} function Hero:OnStart() Scene.DontDestroy(self.actor) end")
        self.put("actor_templates/Hero.template", template(1))
        self.put("actor_templates/Foe.template", template(10))
        self.put("actor_templates/Bat.template", {"extends": "Foe", "name": "bat"})
        self.put("scenes/main.scene", {"actors": [{"template": "Hero"}]})
        self.start()
        bat = "Actor.Instantiate('Bat'):GetComponent('Hero').speed"
        hero = "#Actor.FindAll('hero'), get('hero', 'Hero').speed, get('hero', 'Hero').x, score"
        self.assertEqual(self.ask(f"get('hero', 'Hero').x, score = 5, 50 return {bat}"), "10")

        self.reload("actor_templates/Foe.template", template(20))
        self.reload("scenes/other.scene", {"actors": []})
        self.assertEqual(self.ask(f"{bat}, {hero}"), "20 1 1 5 50")
        for name, broken in (
            ("actor_templates/Foe.template", template(30, extends="Bat")),
            ("actor_templates/Hero.template", "{"),
            ("scenes/main.scene", {"actors": [{"template": "Ghost"}]}),
        ):
            self.assertIn("error", self.save(name, broken))
            self.assertEqual(self.ask(f"{bat}, {hero}"), "20 1 1 5 50")

        self.put("actor_templates/Hero.template", template(1))
        self.reload("actor_templates/Foe.template", template(30))
        self.reload("actor_templates/Ghost.template", template(2))
        self.assertEqual(self.ask(f"{bat}, {hero}"), "30 1 2 nil 50")
        self.assertIn(
            "scene starts again", self.save("actor_templates/Ghost.template", template(3))
        )
        self.assertEqual(self.ask(hero + ", #Actor.FindAll('bat')"), "1 3 nil 50 6")


class Starts(WatchCase):
    def test_a_config_restarts_the_game_once_nothing_is_broken(self):
        self.put(HERO, "Hero = {}")
        self.start()
        self.ask("score = 1")
        self.assertIn("game.config:1:", self.save("game.config", "{ nonsense"))
        self.assertIn("input.config:1:", self.save("input.config", {"actions": 3}))
        self.assertIn("error", self.save(HERO, "Hero = {"))
        self.put("game.config", {"initial_scene": "main", "updates_per_second": 50})
        self.put("input.config", {})
        self.assertEqual(self.ask("score"), "1")
        self.put(HERO, "Hero = {}")
        self.await_line("the game starts again")
        self.assertEqual(self.ask("score, Time.Delta()"), "nil 0.02")

    def test_a_game_that_cannot_start_waits(self):
        for arguments in ((), ("--headless",)):
            self.put("game.config", "{ nonsense")
            self.place("Hero")
            self.put(HERO, "Hero = {")
            self.launch("--watch", "--strict", "--frames", "3", *arguments)
            for message, name, mended in (
                ("game.config:1:", "game.config", {"initial_scene": "main"}),
                ("Hero.lua:1:", HERO, "Hero = {} function Hero:OnUpdate() oops() end"),
                ("oops", HERO, "Hero = {} function Hero:OnStart() print('mended') end"),
            ):
                self.await_line(message)
                self.await_line("waiting for a file to change")
                self.put(name, mended)
            self.await_line("mended")
            self.assertEqual(self.process.wait(), 0)

    def test_exit_codes(self):
        self.place("Hero")
        self.launch("--watch")
        self.await_line("waiting for a file to change")
        self.assertEqual(self.stop(), 1)
        self.put(HERO, "Hero = {} function Hero:OnStart() os.exit(1) end")
        self.run_engine("game", "--watch", "--headless", exit_code=1)
        self.run_engine("nowhere", "--watch", "--headless", exit_code=1)

    def test_a_recording_or_a_replay_begins_again(self):
        code = (
            "Hero = {} function Hero:OnUpdate()\n"
            "if Application.GetFrame() == 3 then print('v1', Input.GetKey('a')) end end"
        )
        self.place("Hero")
        self.put("tests/run.replay", "")
        self.write("keys.replay", "2 key_down a\n")
        self.put(HERO, code)
        self.launch("--watch", "--replay", "keys.replay", "--record", "game/tests/run.replay")
        self.await_line("v1\ttrue")
        self.put(HERO, code.replace("v1", "v2"))
        self.await_line("v2\ttrue")
        self.assertEqual(self.stop(), 0)
        self.assertEqual(sum("starts again" in line for line in self.printed), 1)
        run = self.run_engine("game", "--headless", "--strict", "--replay", "game/tests/run.replay")
        self.assertEqual(run.stdout, "v2\ttrue\n")


if __name__ == "__main__":
    unittest.main()
