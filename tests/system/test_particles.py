"""Compares ParticleSystem, pixel by pixel, with pictures painted from a model of it."""

import json
import sys
import unittest
from pathlib import Path

from PIL import Image

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.engine_case import EngineCase
from support.particle_model import DEFAULTS, Generator, System, f32
from support.pictures import compare_picture

WIDTH, HEIGHT = 200, 160
RENDERING = {
    "x_resolution": WIDTH,
    "y_resolution": HEIGHT,
    **{f"clear_color_{channel}": 0 for channel in "rgb"},
}

# Overlapping particles whose colour tells their age, so that their order shows.
SPRAY = {
    "emit_radius_min": 0.05,
    "emit_radius_max": 0.2,
    "start_speed_min": 0.002,
    "start_speed_max": 0.02,
    "start_scale_min": 0.5,
    "start_scale_max": 2,
    "burst_quantity": 3,
    "duration_frames": 12,
    "start_color_g": 20,
    "end_color_g": 250,
    "end_color_b": 0,
}


def edge_and_size(position, scale, view_size):
    size = f32(8 * abs(scale))
    return int(f32(f32(f32(position * 100) + view_size / 2) - size / 2)), int(size)


def paint(sprites, blend_mode):
    """Unrotated white squares of 8 pixels, tinted, on black."""
    picture = Image.new("RGB", (WIDTH, HEIGHT))
    pixels = picture.load()
    for sprite in sprites:
        left, size = edge_and_size(sprite.x, sprite.scale, WIDTH)
        top, _ = edge_and_size(sprite.y, sprite.scale, HEIGHT)
        *tint, alpha = sprite.colour
        kept = 255 if blend_mode == "additive" else 255 - alpha
        for y in range(max(top, 0), min(top + size, HEIGHT)):
            for x in range(max(left, 0), min(left + size, WIDTH)):
                mixed = ((new * alpha + old * kept) // 255 for new, old in zip(tint, pixels[x, y]))
                pixels[x, y] = tuple(min(channel, 255) for channel in mixed)
    return picture


# A script is {frame: [step, ...]}. A step is a method's name, or properties to assign.
def script_as_lua(script):
    lines = ['local system = self.actor:GetComponent("ParticleSystem")']
    for frame, steps in script.items():
        lines.append(f"if frame == {frame} then")
        for step in steps:
            if isinstance(step, str):
                lines.append(f"system:{step}()")
            else:
                lines += [f"system.{name} = {lua_value(value)}" for name, value in step.items()]
        lines.append("end")
    return "\n".join(lines)


def lua_value(value):
    return "nil" if value is None else json.dumps(value)


def run_model(properties, frames, script, script_first):
    """The sprites of each frame."""
    system = System(properties)
    for frame in range(frames):
        sprites = None if script_first else system.update()
        for step in script.get(frame, []):
            if isinstance(step, str):
                getattr(system, step.lower())()
            else:
                system.properties |= step
        yield system.update() if script_first else sprites


class ParticleCase(EngineCase):
    def write_systems(self, systems, update="", script_first=True):
        """The script's key is "1"; the systems' keys come after it or before it."""
        self.write_game(update, rendering=RENDERING)
        components = {"1": {"type": "Probe"}}
        for i, properties in enumerate(systems):
            components[f"{2 if script_first else 0}_{i}"] = {"type": "ParticleSystem", **properties}
        self.write("game/scenes/main.scene", {"actors": [{"components": components}]})

    def screenshots(self, frames, game="game"):
        paths = [self.folder / f"{game}-{frame}.png" for frame in frames]
        options = [f"--screenshot={frame}:{path}" for frame, path in zip(frames, paths)]
        self.play(*options, "--draw-log", "draws", game=game, frames=max(frames) + 1)
        return paths

    def check(self, properties, frames, script=None, script_first=True, tolerance=0):
        """Compares the picture in each of `frames`, and the count in every frame up to the last."""
        script = script or {}
        self.write_systems([properties], script_as_lua(script), script_first)
        shots = self.screenshots(frames)
        model = list(run_model(properties, max(frames) + 1, script, script_first))
        self.assertTrue(any(model[frame] for frame in frames))

        draws = map(json.loads, (self.folder / "draws").read_text().splitlines())
        self.assertEqual(
            [(draw["frame"], draw["particles"]) for draw in draws],
            [(frame, len(sprites)) for frame, sprites in enumerate(model) if sprites],
        )
        for frame, shot in zip(frames, shots):
            painted = self.folder / "painted.png"
            paint(model[frame], properties.get("blend_mode")).save(painted)
            self.assertIsNone(compare_picture(painted, shot, tolerance), f"frame {frame}")


class Emission(ParticleCase):
    def test_the_model_draws_the_numbers_of_libstdcxx(self):
        generator = Generator(298, 0, 1)
        for expected in (0.00233225757, 0.198260874, 0.170386016):
            self.assertEqual(generator.sample(), f32(expected))

    def test_every_default_reads_back(self):
        checks = [f"assert(system.{k} == {lua_value(v)}, '{k}')" for k, v in DEFAULTS.items()]
        self.write_systems([{}], "\n".join([script_as_lua({}), *checks, "print('checked')"]))
        self.assertEqual(self.play(), "checked\n")

    def test_defaults(self):
        self.check({}, [0, 1, 2, 40, 299, 300, 301])

    def test_each_range_has_its_own_seed(self):
        self.check(SPRAY, [0, 1, 5, 11, 12, 13, 60])

    def test_ranges_may_be_reversed_or_negative(self):
        ranges = {"emit_angle_min": 30, "emit_angle_max": -200, "start_speed_min": -0.03}
        self.check(SPRAY | ranges | {"start_scale_min": -2, "x": 0.1, "y": -0.2}, [3, 20])

    def test_bursts_are_spaced_from_the_first_update(self):
        self.check(SPRAY | {"frames_between_bursts": 5, "duration_frames": 3}, range(12))

    def test_counts_are_whole_and_at_least_one(self):
        for value in (0, -3, 2.9):
            counts = ("frames_between_bursts", "burst_quantity", "duration_frames")
            self.check(SPRAY | dict.fromkeys(counts, value), range(5))

    def test_the_slot_freed_longest_ago_is_reused_first(self):
        script = {
            4: [{"burst_quantity": 20}],
            6: [{"burst_quantity": 1}],
            14: [{"duration_frames": 3}],
            16: [{"duration_frames": 9, "burst_quantity": 7}],
            30: [{"burst_quantity": 31}],
            33: [{"burst_quantity": 2}],
            46: [{"burst_quantity": 19}],
        }
        self.check(SPRAY, range(12, 72, 3), script)


class Scripting(ParticleCase):
    def test_ranges_are_read_once(self):
        ranges = {name: 7 for name in DEFAULTS if name.endswith(("_min", "_max"))}
        self.check(SPRAY, [0, 5, 20], {0: [ranges]})

    def test_other_properties_are_live(self):
        script = {
            2: [{"x": 0.3, "y": -0.2}],
            4: [{"gravity_scale_x": -0.002, "gravity_scale_y": 0.003}],
            6: [{"drag_factor": 0.8, "start_color_r": 60, "end_scale": 0.4}],
            8: [{"frames_between_bursts": 3, "duration_frames": 20}],
            10: [{"end_scale": None, "end_color_g": None, "end_color_r": 255}],
        }
        for script_first in (True, False):
            self.check(SPRAY, range(2, 14), script, script_first)

    def test_stop_play_and_burst(self):
        script = {1: ["Burst"], 4: ["Stop"], 7: ["Burst", "Burst"], 25: ["Play"], 28: ["Burst"]}
        for script_first in (True, False):
            frames = [1, 2, 6, 7, 8, 18, 19, 20, 26, 27, 29]
            self.check(SPRAY | {"frames_between_bursts": 3}, frames, script, script_first)

    def test_a_disabled_system_is_frozen_and_hidden(self):
        script = {4: [{"enabled": False}], 9: [{"enabled": True}]}
        self.check(SPRAY | {"frames_between_bursts": 3}, [3, 4, 9, 11, 20], script)

    def test_a_system_disabled_in_the_scene_starts_when_enabled(self):
        self.check(SPRAY | {"enabled": False}, [2, 3, 8], {3: [{"enabled": True}]})


class Appearance(ParticleCase):
    def test_gravity_comes_before_drag(self):
        forces = {"gravity_scale_x": 0.001, "gravity_scale_y": 0.004, "drag_factor": 0.85}
        self.check(SPRAY | forces | {"y": -0.4, "duration_frames": 35}, [0, 10, 50])

    def test_scale_runs_to_its_end_value(self):
        for end_scale in (0, 3.5, -1):
            self.check(SPRAY | {"end_scale": end_scale}, [0, 6, 20])

    def test_each_channel_has_its_own_end_and_is_clamped(self):
        colours = {"start_color_r": 500, "end_color_r": -100, "start_color_b": 90}
        self.check(SPRAY | colours | {"end_color_b": None}, [0, 6, 20])

    # Renderers round each blend in their own way.
    def test_alpha_blends_and_additive_adds(self):
        faint = {"start_color_r": 120, "start_color_a": 200, "end_color_a": 0, "burst_quantity": 1}
        for mode in ("alpha", "additive"):
            self.check(SPRAY | faint | {"blend_mode": mode}, [0, 6, 20], tolerance=4)

    def test_turning_images_are_drawn_as_draw_ex_draws_them(self):
        turning = SPRAY | {
            "image": "flag",
            "rotation_min": -90,
            "rotation_max": 400,
            "rotation_speed_min": -25,
            "rotation_speed_max": 25,
            "angular_drag_factor": 0.9,
            "start_scale_min": -1.5,
            "end_color_a": 100,
        }
        camera = "Camera.SetPosition(0.13, -0.07) Camera.SetZoom(1.5)\n"
        frames = [0, 1, 9, 30]
        model = list(run_model(turning, max(frames) + 1, {}, True))
        calls = [
            f"if frame == {frame} then Image.DrawEx('flag', {s.x}, {s.y}, {s.rotation}, {s.scale},"
            f" {s.scale}, 0.5, 0.5, {', '.join(map(str, s.colour))}, 0) end"
            for frame in frames
            for s in model[frame]
        ]
        self.write_systems([turning], camera)
        self.write_game(camera + "\n".join(calls), name="twin", rendering=RENDERING)
        flag = Image.new("RGB", (15, 6), "white")
        flag.paste("red", (0, 0, 5, 3))
        for game in ("game", "twin"):
            (self.folder / game / "images").mkdir()
            flag.save(self.folder / game / "images" / "flag.png")

        for twin, shot in zip(self.screenshots(frames, "twin"), self.screenshots(frames)):
            with Image.open(twin) as picture:
                self.assertIsNotNone(picture.convert("RGB").getbbox())
            self.assertIsNone(compare_picture(twin, shot, 0), shot.name)


class Batching(ParticleCase):
    def draw_calls(self, systems):
        self.write_systems(systems)
        self.play("--stats", "stats.json", frames=2)
        return self.read_json("stats.json")["draw_calls"]

    def test_systems_share_a_draw_call_until_the_blend_mode_changes(self):
        self.assertEqual(self.draw_calls([SPRAY] * 50), 1)
        glowing = SPRAY | {"blend_mode": "additive", "sorting_order": 0}
        self.assertEqual(self.draw_calls([SPRAY, glowing] * 25), 2)

    def test_a_draw_call_takes_thousands_of_particles(self):
        crowd = {"burst_quantity": 100_000, "frames_between_bursts": 10}
        self.assertIn(self.draw_calls([crowd]), range(1, 51))

    def test_particles_out_of_view_are_not_drawn(self):
        self.assertEqual(self.draw_calls([SPRAY | {"x": 50}]), 0)


if __name__ == "__main__":
    unittest.main()
