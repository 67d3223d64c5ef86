"""Standalone games, the window's icon, and the installed engine."""

import os
import re
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

from PIL import Image

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.display import Display, LiveGame
from support.engine_case import EngineCase
from support.pictures import png_from_rows

ROOT = Path(__file__).resolve().parents[2]

LIBRARIES = """
    for line in io.lines("/proc/self/maps") do print(line:match("/.*%.so[.%d]*$") or "") end
"""


class Standalone(EngineCase):
    def test_it_carries_all_that_it_loads(self):
        self.write_game(
            f"if io.popen then {LIBRARIES} else print(Mods.List()[1].name) end",
            config={"game_id": "test"},
        )
        self.write("made/runtime/troupe", "an earlier one")
        self.write("made/runtime/own/libstale.so", "")
        by_hand = self.write("made/notes.txt", "")
        self.run_engine("pack", "game", "-o", "made", "--standalone", exit_code=1)
        by_hand.unlink()
        self.assertEqual(self.run_engine("pack", "game", "-o", "made", "--standalone").stderr, "")
        self.assertEqual(
            sorted(os.listdir(self.folder / "made")), ["game.zip", "licenses", "play", "runtime"]
        )
        shutil.rmtree(self.folder / "game")
        game = (self.folder / "made").rename(self.folder / "Žofie: $HOME; 游戏")
        self.engine = str(self.folder / "link")
        Path(self.engine).symlink_to(game / "play")

        # The launcher's trial run preloads a library, which AddressSanitizer would refuse.
        self.env["ASAN_OPTIONS"] = self.env.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0"

        def loaded(**env):
            run = self.run_engine("--headless", "--frames=1", "--trust", env=env)
            return {Path(line) for line in run.stdout.splitlines() if line}

        def is_bundled(libraries, name):
            (path,) = (path for path in libraries if path.name.startswith(name))
            return path.is_relative_to(game)

        usual, bundled = loaded(), loaded(TROUPE_BUNDLED_LIBC="1")
        self.assertTrue(is_bundled(usual, "libSDL2-") and is_bundled(usual, "libzip."))
        self.assertFalse(is_bundled(usual, "libc.") or is_bundled(usual, "libz."))
        self.assertTrue(is_bundled(bundled, "libc."))
        self.assertEqual([path for path in bundled if not path.is_relative_to(game)], [])

        licenses = game / "licenses"
        rows = (licenses / "README.txt").read_text().split("VERSION:\n")[1].splitlines()
        packages = dict(row.split()[:2] for row in rows)
        self.assertEqual(set(packages), {path.name for path in game.glob("runtime/*/*.so*")})
        for package in packages.values():
            self.assertGreater((licenses / f"packages/{package}.txt").stat().st_size, 100)
        for name, words in (
            ("troupe.txt", (ROOT / "LICENSE").read_text()),
            ("lua.txt", "PUC-Rio"),
            ("font.txt", "Bitstream"),
            ("common/LGPL-2.1", "LESSER GENERAL PUBLIC LICENSE"),
        ):
            self.assertIn(words, (licenses / name).read_text())

        self.write(game / "mods/beside/mod.config", {})
        self.assertEqual(self.run_engine("--headless", "--frames=1").stdout, "beside\n")


class Icon(EngineCase):
    def test_the_window_has_the_title_and_the_icon(self):
        config = {"game_title": "Iconic", "game_icon": "icon", "game_id": "test"}
        self.write_game('if frame == 5 then print("ready") io.stdout:flush() end', config=config)
        self.write("game/images/icon.png", png_from_rows("RB"))
        self.run_engine("pack", "game", "-o", "game.zip")
        display = Display()
        self.addCleanup(display.close)
        self.env["DISPLAY"] = display.name
        game = LiveGame([self.engine, "game.zip"], self.folder, self.env)
        self.addCleanup(game.close)
        self.assertEqual(game.next_line(), "ready")
        command = ["xprop", "-name", "Iconic", "-f", "_NET_WM_ICON", "32x", " $0+", "_NET_WM_ICON"]
        shown = subprocess.check_output(command, env=self.env, text=True)
        self.assertIn(" 0x2, 0x1, 0xffff0000, 0xff0000ff", shown)

    def test_a_bad_icon_is_only_a_warning(self):
        self.write("game/images/vast.png", png_from_rows("R" * 1025))
        # The header of such a file is not read for its size.
        Image.new("RGB", (1025, 1)).save(self.folder / "game/images/wide.webp", lossless=True)
        cases = {"vats": "did you mean 'vast'", "vast": "1024", "wide": "1024", 7: "a string"}
        for icon, message in cases.items():
            self.write_game("", config={"game_icon": icon})
            for command in (["check", "game"], ["game", "--frames=1"]):
                run = self.run_engine(*command, env={"SDL_VIDEODRIVER": "dummy"})
                self.assertRegex(run.stderr, f"warning: .*{message}")


class Installing(EngineCase):
    def tool(self, *command):
        build = Path(os.environ["TROUPE_ENGINE"]).resolve().parent
        run = subprocess.run(command, cwd=build, capture_output=True, text=True, check=False)
        self.assertEqual(run.returncode, 0, run.stdout + run.stderr)
        return run.stdout + run.stderr

    def test_the_installed_engine_needs_no_other_files(self):
        prefix = self.folder / "prefix"
        self.tool("cmake", "--install", ".", "--prefix", prefix)
        self.engine = str((prefix / "bin/engine").rename(self.folder / "engine"))
        self.assertTrue((prefix / "share/man/man1/engine.1.gz").exists())
        self.assertTrue((prefix / "share/doc/troupe/docs/shipping.md").exists())
        self.play(game=prefix / "share/troupe/examples/emberlight")
        shutil.rmtree(prefix)
        self.run_engine("new", "fresh")
        self.run_engine("test", "fresh")
        self.run_engine("pack", "fresh", "-o", "fresh.zip", "--strict")
        self.assertIn('"text":', self.play("--draw-log", "-", game="fresh.zip"))

    def test_the_debian_package_depends_on_what_the_engine_loads(self):
        self.tool("cpack", "-B", self.folder)
        (package,) = self.folder.glob("troupe_*.deb")
        depends = self.tool("dpkg-deb", "--field", package, "Depends")
        for name in ("libc6", "libsdl2-2.0-0", "libsdl2-ttf-2.0-0", "libcjson1", "libzip"):
            self.assertIn(name, depends)
        self.assertNotIn("-dev", depends)
        self.assertIn('command "engine"', self.tool("dpkg-deb", "--field", package, "Description"))
        contents = self.tool("dpkg-deb", "--contents", package)
        for path in ("bin/engine", "share/man/man1/engine.1.gz", "share/doc/troupe/copyright"):
            self.assertIn(f" ./usr/{path}\n", contents)

    def test_the_man_page_has_every_command_and_option(self):
        page = self.tool("groff", "-man", "-ww", "-Tascii", "-P-cbou", "engine.1")
        self.assertNotIn("warning:", page)
        usage = self.run_engine("--help").stdout
        for pattern in (r"engine ([a-z]+) [A-Z\[]", r"(--[a-z-]+)"):
            in_help = set(re.findall(rf"^(?:usage:)? +{pattern}", usage, re.MULTILINE))
            in_page = set(re.findall(rf"^ {{7}}{pattern}", page, re.MULTILINE))
            self.assertGreater(len(in_help), 3)
            self.assertEqual(in_page - {"command"}, in_help, "see packaging/engine.1")


if __name__ == "__main__":
    unittest.main()
