"""The options of a run, the two output streams and the exit codes."""

import json
import os
import pty
import subprocess
import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.engine_case import DUMMY_VIDEO, EngineCase
from support.pictures import load_picture
from support.process import HANG_SECONDS

OPTIONS = """--headless --frames --uncapped --scene --seed --replay --screenshot --draw-log --stats
    --record --strict --save-dir --trust --fullscreen --help --version""".split()


class UsageTest(EngineCase):
    def test_a_game_folder_may_have_the_name_of_a_command(self):
        self.write_game("print('played')", name="check")
        self.assertEqual(self.play(game="check"), "played\n")
        self.assertEqual(self.run_engine("check", "check").stdout, "")

    def test_help_names_every_option(self):
        run = self.run_engine("--help")
        for option in OPTIONS:
            self.assertIn(option, run.stdout)
        self.assertEqual(run.stderr, "")

    def test_version_names_the_libraries(self):
        text = self.run_engine("--version").stdout
        for library in ("SDL2?", "SDL2?_image", "SDL2?_ttf", "SDL2?_mixer", "Lua", "cJSON"):
            self.assertRegex(text, library + r" \d+\.\d+")

    def test_wrong_command_line_exits_2_and_names_the_option(self):
        self.write_game("print('ran') Application.Quit()")
        for line in (
            "--nonsense",
            "--frames",
            "--frames many",
            "--frames -1",
            "--frames 3x",
            "--frames 99999999999999999999999",
            "--seed 1.5",
            "--scene",
            "--replay",
            "--screenshot shot.png",
            "--screenshot x:shot.png",
            "--screenshot -1:shot.png",
            "--screenshot 0:",
            "--draw-log",
            "--stats",
            "--save-dir",
            "second-game",
        ):
            with self.subTest(line):
                run = self.run_engine("game", "--headless", *line.split(), exit_code=2)
                self.assertIn(line.split()[0], run.stderr)
                self.assertEqual(run.stdout, "")


class RunOptionsTest(EngineCase):
    def test_frames_counts_from_zero(self):
        self.write_game("print(frame)")
        self.assertEqual(self.play(frames=3), "0\n1\n2\n")
        self.assertEqual(self.play(frames=0), "")

    def test_without_frames_the_game_runs_until_it_quits(self):
        self.write_game("if frame == 500 then print(frame) Application.Quit() end")
        self.assertEqual(self.run_engine("--headless", "game").stdout, "500\n")

    def test_headless_and_uncapped_do_not_wait(self):
        # Waiting for these frames would take an hour.
        self.write_game(
            "if frame == 3599 then print(frame) end",
            config={"updates_per_second": 1},
            rendering={"x_resolution": 16, "y_resolution": 16},
        )
        for option in ("--headless", "--uncapped"):
            run = self.run_engine("game", option, "--frames", "3600", env=DUMMY_VIDEO)
            self.assertEqual(run.stdout, "3599\n")

    def test_scene_replaces_the_initial_scene(self):
        game = self.write_game("print(Scene.GetCurrent())", config={"initial_scene": "absent"})
        self.assertEqual(self.play("--scene", "main"), "main\n")
        self.write(game / "game.config", {})
        self.assertEqual(self.play("--scene", "main"), "main\n")

    def test_mistyped_scene_cannot_start(self):
        self.write_game("")
        run = self.run_engine("game", "--headless", "--scene", "mian", exit_code=1)
        self.assertIn("scene mian is missing; did you mean 'main'?", run.stderr)

    def test_seed_acts_as_randomseed_before_the_first_script(self):
        self.write_game("")
        self.write(
            "game/component_types/Dice.lua",
            "print(math.random(1 << 40)) math.randomseed(-42) print(math.random(1 << 40))",
        )
        self.write("seeded.replay", "seed -42\n")
        for arguments in (("--seed", "-42"), ("--replay", "seeded.replay")):
            seeded, reference = self.play(*arguments).split()
            self.assertEqual(seeded, reference)
        seeded, reference = self.play("--seed", "7").split()
        self.assertNotEqual(seeded, reference)

    def test_strict_turns_a_script_error_into_exit_1(self):
        self.write_game("print(frame) error('oops')")
        arguments = ("game", "--headless", "--frames", "2")
        self.assertEqual(self.run_engine(*arguments).stdout, "0\n1\n")
        self.assertEqual(self.run_engine(*arguments, "--strict", exit_code=1).stdout, "0\n")

    def test_no_display_suggests_headless(self):
        self.write_game("print('ran')")
        run = self.run_engine("game", "--frames", "1", exit_code=1)
        self.assertIn("--headless", run.stderr)
        self.assertEqual(run.stdout, "")


class ReplayTest(EngineCase):
    def setUp(self):
        super().setUp()
        self.write_game("if Input.GetKeyDown('up') then print(frame) end")

    def test_comments_blank_lines_and_crlf(self):
        self.write("a.replay", "# Intro\r\n\r\n  1\tkey_down  up # Jump\r\n2 key_down up")
        self.assertEqual(self.play("--replay", "a.replay", frames=5), "1\n2\n")

    def test_syntax_errors_name_file_and_line(self):
        for line in (
            "soon key_down up",
            "-1 key_down up",
            "1",
            "1 key_dwon up",
            "1 key_down",
            "1 key_down nonsense",
            "1 mouse_move 3",
            "1 mouse_down left",
            "1 scroll far",
            "seed",
        ):
            with self.subTest(line):
                self.write("bad.replay", f"# Fine\n0 key_down up\n{line}\n")
                run = self.run_engine(
                    "game", "--headless", "--frames", "1", "--replay", "bad.replay", exit_code=1
                )
                self.assertRegex(run.stderr, r"^bad\.replay:3:\d+: error: \S")
                self.assertEqual(run.stdout, "")

    def test_missing_file_cannot_start(self):
        run = self.run_engine("game", "--headless", "--replay", "absent.replay", exit_code=1)
        self.assertIn("absent.replay", run.stderr)


class OutputFilesTest(EngineCase):
    def test_screenshots_show_their_frames_at_the_default_size(self):
        self.write_game("Image.DrawPixel(frame, 0, 255, 0, 0, 255)")
        shots = {"late.png": 2, "early.png": 0, "with:colon.png": 2}
        self.play(*(x for n, f in shots.items() for x in ("--screenshot", f"{f}:{n}")), frames=3)
        for name, frame in shots.items():
            picture = load_picture(self.folder / name)
            self.assertEqual(picture.size, (640, 360))
            self.assertEqual(picture.getpixel((frame, 0)), (255, 0, 0, 255))
            self.assertIn((640 * 360 - 1, (255, 255, 255, 255)), picture.getcolors())

    def test_draw_log_dash_is_standard_output(self):
        self.write_game("Text.Draw(9, 500, 100)")
        lines = self.play("--draw-log", "-", frames=2).splitlines()
        self.assertEqual([json.loads(line)["frame"] for line in lines], [0, 1])
        start = '{"frame":0,"layer":"text","text":"9","x":500,"y":100,"actor":"probe"'
        self.assertEqual(lines[0][: len(start)], start)

    def test_draw_log_is_the_same_with_a_window(self):
        self.write_game("Text.Draw(frame, 5000 * (frame % 2), 0)")
        run = self.run_engine("game", "--frames", "5", "--draw-log", "-", env=DUMMY_VIDEO)
        self.assertEqual(len(run.stdout.splitlines()), 5)
        self.assertEqual(run.stdout, self.play("--draw-log", "-", frames=5))

    def test_stats_fields(self):
        self.write_game("Text.Draw('hi', 0, 0)")
        self.play("--stats", "stats.json", frames=20)
        stats = self.read_json("stats.json")
        self.assertEqual(stats["frames"], 20)
        self.assertGreater(stats["peak_rss_kb"], 1000)
        self.assertLessEqual(max(stats["ms_per_frame"], stats["ms_p99"]), stats["ms_max"])
        self.assertTrue(stats["phases"])
        for value in (stats["ms_per_frame"], stats["draw_calls"], *stats["phases"].values()):
            self.assertGreaterEqual(value, 0)

    def test_stats_are_written_after_an_early_quit(self):
        self.write_game("Application.Quit()")
        self.play("--stats", "stats.json", frames=20)
        self.assertEqual(self.read_json("stats.json")["ms_per_frame"], 0)

    def test_unwritable_output_is_an_error(self):
        self.write_game("")
        for option, prefix in (("--draw-log", ""), ("--stats", ""), ("--screenshot", "0:")):
            with self.subTest(option):
                path = "game/game.config/out"
                run = self.run_engine(
                    "game", "--headless", "--frames", "1", option, prefix + path, exit_code=1
                )
                self.assertIn(path, run.stderr)


class StreamsTest(EngineCase):
    def test_repeated_error_is_printed_once_without_colour(self):
        self.write_game("error('oops')")
        run = self.run_engine("game", "--headless", "--frames", "100")
        self.assertEqual(run.stdout, "")
        self.assertEqual(run.stderr.count("in Probe.OnUpdate (component"), 1)
        self.assertIn("(repeated 99 more times)", run.stderr)
        self.assertNotIn("\x1b", run.stderr)

    def test_errors_are_coloured_on_a_terminal(self):
        self.write_game("error('oops')")
        reader, terminal = pty.openpty()
        self.addCleanup(os.close, reader)
        self.addCleanup(os.close, terminal)
        self.env.pop("NO_COLOR", None)
        subprocess.run(
            [self.engine, "game", "--headless", "--frames", "1"],
            cwd=self.folder,
            env=self.env | {"TERM": "xterm"},
            stderr=terminal,
            timeout=HANG_SECONDS,
            check=True,
        )
        os.write(terminal, b"end")  # So that the read returns even if the engine said nothing.
        self.assertIn(b"\x1b[", os.read(reader, 4096))

    def test_open_url_hands_the_text_over_without_a_shell(self):
        url = "http://127.0.0.1/manual?a=1&b=$(echo two) ; 'three'"
        self.write_game(f"Application.OpenURL([[{url}]])")
        # The stand-in inherits standard output, so the run is not over until it has written.
        self.write("bin/xdg-open", '#!/bin/sh\nprintf "%s" "$1" > "$HOME/opened"\n').chmod(0o755)
        env = DUMMY_VIDEO | {"PATH": str(self.folder / "bin")}
        self.run_engine("game", "--frames", "1", "--strict", env=env)
        self.assertEqual((self.folder / "opened").read_text(), url)


if __name__ == "__main__":
    unittest.main()
