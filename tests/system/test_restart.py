"""Application.Restart keeps the window, and neither it nor a scene change piles up memory."""

import shutil
import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.display import Display, LiveGame
from support.engine_case import DUMMY_VIDEO, EngineCase
from support.pictures import png_from_rows
from support.process import describe_crash, font_path

CLIPS = Path(__file__).resolve().parents[1] / "scenes/audio/four_formats_load/audio"

FRAMES_PER_ROUND = 3
USE_EVERYTHING = """
    Image.Draw("tile", 0, 0)
    Text.Draw("Round and round", 0, 0, "sans", 20)
    Text.Draw("Built in", 0, 30)
    self.age = (self.age or 0) + 1
    if self.age == 1 then
        Audio.Play(0, "wave", true)
        Audio.Play(1, "vorbis", false)
        Event.Subscribe("never", self, print)
        for _ = 1, 20 do
            Actor.Instantiate("crate")
            Timer.Every(100, print)
            self.actor:StartCoroutine(function() Wait.Event("never") end)
        end
    elseif self.age == 3 then
        print("round")
        %s
    end
"""


class MemoryTest(EngineCase):
    def peak_kb(self, rounds):
        frames = str(rounds * FRAMES_PER_ROUND)
        # AddressSanitizer would otherwise hold on to what has been freed.
        reuse = ":quarantine_size_mb=0:thread_local_quarantine_size_kb=0"
        env = DUMMY_VIDEO | {"ASAN_OPTIONS": self.env.get("ASAN_OPTIONS", "") + reuse}
        options = ["--uncapped", "--strict", "--frames", frames, "--stats", "stats.json"]
        run = self.run_engine("game", *options, env=env)
        self.assertEqual(run.stdout, "round\n" * rounds)
        return self.read_json("stats.json")["peak_rss_kb"]

    def assert_memory_levels_off(self, end_of_round):
        rendering = {"x_resolution": 64, "y_resolution": 64}
        game = self.write_game(USE_EVERYTHING % end_of_round, rendering=rendering)
        self.write("game/images/tile.png", png_from_rows(*["RG" * 32] * 64))
        self.write("game/fonts/sans.ttf", font_path().read_bytes())
        shutil.copytree(CLIPS, game / "audio")
        components = {
            "1": {"type": "Transform"},
            "2": {"type": "Rigidbody"},
            "3": {"type": "ParticleSystem", "burst_quantity": 5},
        }
        self.write("game/actor_templates/crate.template", {"components": components})
        # Less than 2 kB a round: any one of the assets above is larger.
        self.assertLess(self.peak_kb(1100) - self.peak_kb(100), 2000)

    def test_a_thousand_restarts(self):
        self.assert_memory_levels_off("Application.Restart()")

    def test_a_thousand_scene_changes(self):
        self.assert_memory_levels_off("Scene.Load('main')")


class RestartTest(EngineCase):
    def test_window_stays_and_takes_input(self):
        display = Display()
        self.addCleanup(display.close)
        self.write_game(
            """
            if frame == 5 then print("ready") end
            if Input.GetKeyDown("r") then Application.Restart() end
            io.stdout:flush()
            """,
            config={"game_title": "Restart test"},
        )
        # D-Bus and Mesa leak; the other tests here check the engine for leaks.
        asan = self.env.get("ASAN_OPTIONS", "") + ":detect_leaks=0"
        env = self.env | {"DISPLAY": display.name, "ASAN_OPTIONS": asan}
        game = LiveGame([self.engine, "game"], self.folder, env)
        self.addCleanup(game.close)

        def find_window():
            return display.xdotool("search", "--sync", "--onlyvisible", "--name", "^Restart test$")

        self.assertEqual(game.next_line(), "ready")
        window = find_window()
        display.xdotool("windowmove", "--sync", window, 7, 9, "windowfocus", "--sync", window)
        for _ in range(2):
            display.xdotool("key", "r")
            self.assertEqual(game.next_line(), "ready")
            self.assertEqual(find_window(), window)
            self.assertIn("Position: 7,9", display.xdotool("getwindowgeometry", window))
        exit_code, stderr = game.stop()
        self.assertIsNone(describe_crash(exit_code, stderr), stderr)
        self.assertEqual(exit_code, 0, stderr)

    def test_scripts_are_read_again_and_a_broken_one_ends_the_run(self):
        script = self.folder / "game/component_types/Probe.lua"
        self.write_game(
            f"io.open([[{script}]], 'w'):write('Probe = = {{}}'):close() Application.Restart()"
        )
        run = self.run_engine("game", "--headless", "--trust", "--frames", "5", exit_code=1)
        self.assertIn("Probe.lua:1", run.stderr)

    def test_seed_applies_again(self):
        self.write_game("print(math.random(1 << 40)) Application.Restart()")
        first, second = self.play("--seed", "7", frames=2).split()
        self.assertEqual(first, second)


if __name__ == "__main__":
    unittest.main()
