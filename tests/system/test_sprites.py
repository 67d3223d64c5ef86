"""SpriteRenderer and Animator: broken files, reloading, culling, and the example game."""

import json
import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.engine_case import EngineCase
from support.pictures import load_picture, png_from_rows

EXAMPLE = Path(__file__).resolve().parents[2] / "examples" / "moonlit-run"

SHEET = """{"frames": [
{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "rotated": false, "duration": 100},
{"frame": {"x": 1, "y": 0, "w": 1, "h": 1}, "duration": 50}],
"meta": {"image": "hero.png", "frameTags": [
{"name": "walk", "from": 0, "to": 1, "direction": "forward", "repeat": "2"}]}}"""

# What to replace in SHEET, and the error.
BROKEN_SHEETS = [
    ('"frames"', '"cels"', ":1:1: frames is missing"),
    ('"x": 1, ', "", ":3:11: frames[1].frame.x is missing"),
    ('"x": 1,', '"x": 1.5,', ":3:17: frames[1].frame.x must be a whole number from 0 to 16384"),
    ('"x": 1,', '"x": 2,', ": frames[1].frame lies outside hero.png, which is 2x1"),
    ("false", "true", ":2:56: frames[0].rotated must be false"),
    ("50", "0", ":3:57: frames[1].duration must be a whole number from 1 to"),
    ('"to": 1', '"to": 2', ":5:35: meta.frameTags[0].to must be a whole number from 0 to 1"),
    ("forward", "sideways", ':5:51: meta.frameTags[0].direction must be "forward", '),
    ('"2"', '"many"', ":5:72: meta.frameTags[0].repeat must be a whole number"),
    ("hero.png", "herp.png", ":4:19: meta.image: missing image herp.png; did you mean 'hero'?"),
]

# The properties of a SpriteRenderer and of an Animator, and the error.
BROKEN_SETTINGS = [
    ({"image": "herp"}, {}, "SpriteRenderer.image cannot be loaded: missing image herp"),
    ({"region": [1, 0, 2, 1], "image": "hero"}, {}, "reaches outside the image 'hero'"),
    ({"tint": "red"}, {}, "SpriteRenderer.color must be"),
    ({}, {"sheet": "shete"}, "missing .json file shete in images/; did you mean 'sheet'?"),
    ({}, {"clip": "wakl", "sheet": "sheet"}, "Animator.clip: there is no clip 'wakl'"),
    ({}, {"sheet": "sheet", "clips": {"a": {"frames": [2]}}}, "the clip 'a' uses frame 2"),
    ({}, {"clips": {"a": {"frames": [0], "fsp": 1}}}, "unknown option 'fsp'; did you mean 'fps'?"),
    ({}, {"clips": {"a": {"from": 1}}}, "in 'a': 'to' must be a whole number from 1"),
    ({}, {"clips": {"a": {"frames": [0], "durations": [1, 2]}}}, "each of its 1 frames"),
]

# Sprites of all sorts, which keep changing under a wandering camera. Either SpriteRenderers draw
# them, or the script does, with no culling of its own.
CROWD = """
local function between(low, high) return math.random(low * 8, high * 8) / 8 end
local function shuffle(thing)
    thing.x, thing.y, thing.rotation = between(-3, 3), between(-3, 3), between(0, 360)
    thing.size = math.random(30) == 1 and 40 or between(1, 8)
    thing.pivot, thing.red = between(-2, 3), math.random(255)
    if not NATIVE then return end
    thing.actor = thing.actor or Actor.Instantiate("Thing")
    local transform = thing.actor:GetComponent("Transform")
    local sprite = thing.actor:GetComponent("SpriteRenderer")
    transform.x, transform.y, transform.rotation = thing.x, thing.y, thing.rotation
    transform.scale_x, sprite.scale_y = thing.size, thing.size
    sprite.pivot_x, sprite.color_r = thing.pivot, thing.red
end
self.things = self.things or {}
for i = 1, 1500 do
    self.things[i] = self.things[i] or {}
    if frame == 0 or math.random(10) == 1 then shuffle(self.things[i]) end
    local t = self.things[i]
    if not NATIVE then
        Image.DrawEx("quad", t.x, t.y, t.rotation, t.size, t.size, t.pivot, 0.5, t.red, 255, 255,
                     255, 0)
    end
end
if frame == 0 then
    Application.AddTask("frame_end", function()
        Camera.SetPosition(between(-2, 2), between(-2, 2))
        Camera.SetZoom(between(0.5, 2))
        Camera.SetRotation(between(0, 360))
    end)
end
"""


class Sprites(EngineCase):
    def write_actor(self, sprite, animator, update="", **configs):
        self.write_game(update, **configs)
        components = {
            "1": {"type": "Transform"},
            "2": {"type": "SpriteRenderer", **sprite},
            "3": {"type": "Animator", **animator},
            "4": {"type": "Probe"},
        }
        self.write("game/scenes/main.scene", {"actors": [{"name": "a", "components": components}]})
        self.write("game/images/hero.png", png_from_rows("RG"))
        self.write("game/images/sheet.json", SHEET)

    def draws(self, *options, frames, game="game"):
        log = self.play("--strict", "--draw-log", "-", *options, game=game, frames=frames)
        return [json.loads(line) for line in log.splitlines()]

    def refusal(self):
        return self.run_engine("game", "--headless", "--frames", "1", exit_code=1).stderr

    def test_a_broken_sheet_names_its_place_and_field(self):
        self.write_actor({}, {"sheet": "sheet"})
        for old, new, message in BROKEN_SHEETS:
            with self.subTest(message):
                self.write("game/images/sheet.json", SHEET.replace(old, new))
                self.assertIn("images/sheet.json" + message, self.refusal())

    def test_a_broken_setting_names_its_scene_and_property(self):
        for sprite, animator, message in BROKEN_SETTINGS:
            with self.subTest(message):
                self.write_actor(sprite, animator)
                self.assertRegex(self.refusal(), r"scenes/main\.scene:1:\d+: error: ")
                self.assertIn(message, self.refusal())

    def test_a_sheet_finds_its_image_and_leaves_out_inner_padding(self):
        self.write_actor({}, {"sheet": "cast/hero", "clip": "all"})
        self.write("game/images/cast/art.png", png_from_rows("...", ".R.", "..."))
        frame = {
            "frame": {"x": 0, "y": 0, "w": 3, "h": 3},
            "spriteSourceSize": {"x": 0, "y": 0, "w": 1, "h": 1},
            "sourceSize": {"w": 1, "h": 1},
        }
        meta = {"image": "C:\\Users\\Me\\art.png"}
        self.write("game/images/cast/hero.json", {"frames": [frame], "meta": meta})
        (draw,) = self.draws(frames=1)
        self.assertEqual((draw["image"], draw["region"]), ("cast/art", [1, 1, 1, 1]))

    def replacing(self, *names):
        images = f"{self.folder}/game/images/"
        return "".join(f"os.rename([[{images}new-{n}]], [[{images}{n}]]) " for n in names)

    def test_an_image_is_loaded_again_and_one_that_grows_comes_into_view(self):
        update = f"""
            local transform = self.actor:GetComponent("Transform")
            if frame == 1 then Assets.Unload("image", "hero") end
            if frame == 2 then transform.x = 3.3 Assets.Unload("image", "hero") end
            if frame == 4 then {self.replacing("hero.png")} Assets.Reload("image", "hero") end
        """
        self.write_actor({"image": "hero"}, {}, update)
        self.write("game/images/new-hero.png", png_from_rows("B" * 40))
        self.assertEqual([draw["frame"] for draw in self.draws("--trust", frames=5)], [0, 1, 4])

    def test_reloading_its_image_reads_a_sheet_again(self):
        replace = self.replacing("hero.png", "sheet.json")
        update = f'if frame == 1 then {replace} Assets.Reload("image", "hero") end'
        self.write_actor({}, {"sheet": "sheet", "clip": "walk"}, update)
        self.write("game/images/new-hero.png", png_from_rows("RGB"))
        self.write("game/images/new-sheet.json", SHEET.replace('"x": 0', '"x": 2'))
        draws = self.draws("--trust", frames=3)
        self.assertEqual([draws[0]["region"][0], draws[-1]["region"][0]], [0, 2])

    def test_with_interpolation_what_was_just_in_view_is_still_queued(self):
        move = "self.actor:GetComponent('Transform').x = frame * 2"
        for update in (move, "Camera.SetPosition(frame * 2, 0)"):
            for interpolate, expected in ((False, [0, 1]), (True, [0, 1, 2])):
                rendering = {"interpolate": interpolate}
                self.write_actor({"image": "hero"}, {}, update, rendering=rendering)
                self.assertEqual([draw["frame"] for draw in self.draws(frames=5)], expected)

    def test_culling_changes_no_pixel_and_leaves_most_sprites_out(self):
        thing = {"1": {"type": "Transform"}, "2": {"type": "SpriteRenderer", "image": "quad"}}
        frames = range(1, 13)
        for name, native in (("script", "false"), ("native", "true")):
            size = {"x_resolution": 96, "y_resolution": 64}
            self.write_game(f"local NATIVE = {native}\n{CROWD}", name, rendering=size)
            self.write(f"{name}/images/quad.png", png_from_rows("RG", "BY"))
            self.write(f"{name}/actor_templates/Thing.template", {"components": thing})
            shots = (f"--screenshot={frame}:{name}{frame}.png" for frame in frames)
            draws = self.draws("--seed", "3", *shots, game=name, frames=frames.stop)
        self.assertTrue(10 * len(frames) < len(draws) < 300 * len(frames))
        for frame in frames:
            pictures = (load_picture(self.folder / f"{n}{frame}.png") for n in ("script", "native"))
            self.assertEqual(*(picture.tobytes() for picture in pictures), f"frame {frame}")

    def test_the_example_can_be_won(self):
        # The fox runs to and fro, and jumps out of step with the stars.
        events = [(f, "key_down space") for f in range(5, 2400, 67)]
        events += [(f, "key_up space") for f in range(6, 2400, 67)]
        events += [(0, "key_down right"), (750, "key_up right"), (750, "key_down left")]
        events += [(1500, "key_up left"), (1500, "key_down right")]
        self.write("input.replay", "seed 1\n" + "".join(f"{f} {e}\n" for f, e in sorted(events)))
        options = ("--strict", "--replay=input.replay", "--draw-log=-")
        log = self.play(*options, game=EXAMPLE, frames=2400)
        self.assertIn('"text":"The sky is whole again"', log)


if __name__ == "__main__":
    unittest.main()
