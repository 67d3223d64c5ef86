"""`engine pack`, and playing an archive."""

import json
import os
import pty
import resource
import shutil
import signal
import struct
import subprocess
import sys
import unittest
import zipfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.archives import files_of, names_in, write_zip
from support.check_case import png, wav
from support.engine_case import EngineCase

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
OWN_FILES = ["component_types/Probe.lua", "game.config", "scenes/main.scene"]


class PackCase(EngineCase):
    def game(self, update='print("hello")', name="game", **config):
        return self.write_game(update, name, {"game_id": "test", **config})

    def pack(self, *arguments, game="game", output="game.zip", **options):
        return self.run_engine("pack", game, "-o", output, *arguments, **options)


class Playing(PackCase):
    def test_a_whole_game_plays_as_its_folder(self):
        self.assertEqual(self.pack(game=ROOT / "examples/firefly-parade").stderr, "")
        replay = ("--replay", HERE / "firefly_parade.replay", "--draw-log", "-", "--strict")
        logs = [
            self.play(*replay, "--screenshot", f"199:{number}.png", game=game, frames=200)
            for number, game in enumerate((ROOT / "examples/firefly-parade", "game.zip"))
        ]
        self.assertIn('"image":"firefly1"', logs[0])
        self.assertTrue(logs[0] == logs[1])
        self.assertTrue(len({(self.folder / f"{n}.png").read_bytes() for n in (0, 1)}) == 1)

    def test_scripts_see_the_same_files(self):
        self.game(
            """
            local file = assert(io.open("resources/DATA/žlutý.txt", "rb"))
            local again = assert(io.open("data/žlutý.txt"))
            print(file:read("n", "l"), file:seek("end"), file:seek("set", 3), file:read(3))
            print(file:seek("set", 100), file:read(1), (file:seek("cur", -500)), (file:write("x")))
            file:close()
            print(#again:read("a"), #io.open("data/empty"):read("a"), (io.open("data")))
            print(require("lib.answer"), dofile("lib/Answer.lua"), (io.open("../game.zip")))
            assert(io.open("data/žlutý.txt", "a")):write("five"):close()
            for line in io.lines("data/žlutý.txt") do print(line) end
            print(Assets.GetState("image", "dot"), #io.open("linked/žlutý.txt"):read("a"))
            print(select(2, pcall(require, "lib.faulty")))
        """
        )
        self.write("game/data/žlutý.txt", "12 three\nfour\n")
        self.write("game/data/empty", "")
        self.write("game/lib/answer.lua", "return 42")
        self.write("game/lib/faulty.lua", "\nerror('no')")
        self.write("game/images/Dot.PNG", png())
        (self.folder / "game/linked").symlink_to("data")
        (self.folder / "game/data/loop").symlink_to("..")
        self.pack()
        expected = (
            "12\t14\t3\tthr\n100\tnil\tnil\tnil\n14\t0\tnil\n42\t42\tnil\n12 three\nfour\nfive\n"
            "declared\t14\nlib/faulty.lua:2: no\n"
        )
        for game in ("game", "game.zip"):
            self.assertEqual(self.play("--save-dir", f"saves of {game}", game=game), expected)

    def test_preloading_reads_beside_the_main_thread(self):
        self.game(
            """
            assert(#io.open("audio/0.wav"):read("a") == 160044)
            if Assets.GetProgress() == 1 then print(select(2, Assets.GetProgress())) os.exit() end
        """
        )
        scene = self.read_json("game/scenes/main.scene")
        clips = [str(number) for number in range(30)]
        self.write("game/scenes/main.scene", scene | {"preload": {"audio": clips}})
        for clip in clips:
            self.write(f"game/audio/{clip}.wav", wav(20))
        self.pack()
        self.assertEqual(self.play(game="game.zip", frames=100), "30\t30\n")

    def test_a_trusted_pack_writes_beside_itself_but_not_into_itself(self):
        self.game(
            """
            for _, path in ipairs({ "beside.txt", "resources/data/inside.txt" }) do
                assert(io.open(path, "w")):write(path):close()
                print(io.open(path):read("a"))
            end
        """
        )
        self.pack(output="out/game.zip")
        printed = self.play("--trust", "--save-dir", "saves", game="out/game.zip")
        self.assertEqual(printed, "beside.txt\nresources/data/inside.txt\n")
        self.assertTrue((self.folder / "out/beside.txt").exists())
        self.assertTrue((self.folder / "saves/data/inside.txt").exists())

    def test_messages_name_the_file_in_the_archive(self):
        game = self.game()
        self.write("game/scenes/main.scene", '{"actors": [\n  {"template": "Nobody"}]}')
        write_zip(self.folder / "broken.zip", files_of(game))
        for command in (["check"], ["--headless"]):
            said = [
                self.run_engine(*command, at, exit_code=1).stderr for at in ("game", "broken.zip")
            ]
            self.assertIn("broken.zip/scenes/main.scene:2:16: error: template Nobody", said[1])
            self.assertEqual(said[0].replace("game/", "broken.zip/"), said[1])

    def test_a_recording_of_the_folder_fits_the_pack_and_back(self):
        self.game("print(math.random(1000))")
        self.write("game/tests/test_it.lua", "")
        self.write("game/images/hero.aseprite", "art")
        self.pack(output="game/game.pak")
        for made_on, played_on in (("game", "game/game.pak"), ("game/game.pak", "game")):
            printed = self.play("--record", "run.replay", game=made_on, frames=3)
            self.assertEqual(self.play("--replay", "run.replay", game=played_on, frames=3), printed)

    def test_format_1_still_plays(self):
        pack = HERE / "data/pack_format_1.zip"
        self.assertEqual(self.play(game=pack), "a pack of format 1\n")

    def test_archives_from_other_tools(self):
        game = self.game()
        for prefix in ("", "./", "resources/", "My Game/", "My Game/resources/"):
            for separator in "/\\":
                with self.subTest(prefix=prefix, separator=separator):
                    files = [(n.replace("/", separator), c) for n, c in files_of(game, prefix)]
                    write_zip(self.folder / "any.love", files + [("__MACOSX/._game.config", "?")])
                    self.assertEqual(self.play(game="any.love"), "hello\n")


class Refusing(PackCase):
    def bad_archives(self):
        """Each is the sound game with one fault, and comes with what has to be said of it."""
        sound = files_of(self.game())

        def with_files(*files):
            return write_zip(self.folder / "scratch.zip", sound + list(files)).read_bytes()

        def with_field(data, local_offset, form, value):
            """Sets a field of the last file, in both of its headers."""
            data = bytearray(data)
            struct.pack_into(form, data, data.rindex(b"PK\3\4") + local_offset, value)
            struct.pack_into(form, data, data.rindex(b"PK\1\2") + local_offset + 2, value)
            return bytes(data)

        link = zipfile.ZipInfo("images/link.png")
        link.external_attr = 0o120777 << 16
        notes = with_files((zipfile.ZipInfo("notes.txt"), "never read by the game"))
        zeros = with_files(("zeros", bytes(3 << 20)))
        yield notes[:-30], "damaged: it is cut short"
        yield b"", "damaged"
        yield notes.replace(b"never", b"NEVER"), "damaged: 'notes.txt' cannot be unpacked"
        yield with_field(zeros, 22, "<I", 10), "'zeros' cannot be unpacked"
        yield with_field(notes, 18, "<I", len(notes)), "'notes.txt' overlaps another file"
        yield with_field(notes, 6, "<H", 1), "'notes.txt' needs a password"
        for name in ("../out.lua", "a/../../out", "a/../b", "..\\out", "/tmp/out", "C:\\out"):
            yield with_files((name, "x")), f"'{name}' has a path that leads out of it"
        yield with_files((link, "../../secret")), "is a symbolic link"
        yield with_files(("game.config", "{}")), "'game.config' is in it twice"
        yield with_files(("game.config/inner", "")), "is in it twice"
        yield with_files(("a/" * 2000 + "b", "")), "too long"
        yield zeros, "'zeros' is too large when unpacked (the limit is 2 MB)"
        many = with_files(*[(f"part{number}", bytes(1 << 20)) for number in range(6)])
        yield many, "(the limit is 5 MB); raise it with --limit unpacked_mb"

    def test_as_a_game_and_as_a_mod(self):
        limits = ("--limit", "file_size_mb=2", "--limit", "unpacked_mb=5")
        for data, message in self.bad_archives():
            self.write("bad.zip", data)
            for arguments in (["bad.zip"], ["game", "--mod", "bad.zip"]):
                with self.subTest(message, arguments=arguments):
                    run = self.run_engine(
                        *arguments, "--headless", "--frames=1", *limits, exit_code=1
                    )
                    self.assertTrue(run.stderr.startswith("bad.zip: error: "), run.stderr)
                    self.assertIn(message, run.stderr)
                    self.assertEqual(run.stdout, "")

    def test_a_later_format(self):
        self.game()
        self.pack()
        self.write("later.zip", (self.folder / "game.zip").read_bytes()[:-1] + b"2")
        self.assertIn("format 2", self.run_engine("later.zip", "--headless", exit_code=1).stderr)


class Packing(PackCase):
    def test_what_is_left_out(self):
        self.game()
        kept = ["README.md", "data/tests/1.txt", "data/.seed", "levels/keep.replay"]
        left_out = """
            tests/test_a.lua mods/a/mod.config mods/b.zip .git/config .vscode/tasks.json .DS_Store
            images/._a.png images/Thumbs.db images/a.ASEPRITE images/a.psd scenes/main.scene~
            scenes/main.scene.bak bug.replay world.tiled-project notes/plan.txt lib/a.md
        """.split()
        for path in kept + left_out:
            self.write(f"game/{path}", "")
        self.write("game/types/engine.lua", "---@meta\n")
        self.write(
            "game/.packignore", "\ufeff# Mine\r\nnotes/ \r\n/lib/*.md\r\n!.seed\r\n!levels/*"
        )
        for output in ("game/old.pak", "game/new.zip", "game/new.zip"):
            self.assertEqual(self.pack(output=output).stderr, "")
            self.assertEqual(names_in(self.folder / output), sorted(OWN_FILES + kept))

    def test_the_check_sees_only_what_is_packed(self):
        self.game('require("tests.helper")')
        self.write("game/tests/helper.lua", "return {}")
        self.assertIn("tests.helper", self.pack("--strict", exit_code=1).stderr)
        self.assertFalse((self.folder / "game.zip").exists())
        self.assertIn("warning", self.pack().stderr)

    def test_the_bytes_depend_on_the_contents_alone(self):
        game = self.write_game("", config={"game_title": "Same"})
        self.write("game/data/ä b.txt", "text " * 1000)
        self.write("game/images/dot.png", png())
        for name, contents in reversed(files_of(game, "else/where/resources/")):
            path = self.write(name, contents)
            path.chmod(0o700)
            os.utime(path, (1e9, 1e9))
        self.pack(env={"TZ": "UTC0"})
        self.addCleanup(os.umask, os.umask(0o077))
        self.pack(
            game="else/where", output="other.zip", env={"TZ": "FAR-13:45SUMMER,M9.5.0,M4.1.0"}
        )
        self.pack(game="other.zip", output="third.zip")
        packs = {(self.folder / f"{name}.zip").read_bytes() for name in ("game", "other", "third")}
        self.assertEqual(len(packs), 1)
        with zipfile.ZipFile(self.folder / "game.zip") as archive:
            self.assertEqual([(n, archive.read(n)) for n in archive.namelist()], files_of(game))

    def test_a_game_with_no_id_gets_one_for_good(self):
        self.write_game('io.open("runs", "a"):write("x"):close() print(io.open("runs"):read("a"))')
        before = '// Mine\r\n{\r\n\t"game_title": "Žofie\'s Quest!", "initial_scene": "main",\r\n}'
        config = self.write("game/game.config", before)
        config.chmod(0o640)
        self.assertIn('note: added "game_id": "ofie-s-quest-', self.pack().stderr)
        lines = config.read_bytes().decode().split("\r\n")
        self.assertRegex(lines.pop(2), r'^\t"game_id": "ofie-s-quest-[0-9a-f]{12}",$')
        self.assertEqual(("\r\n".join(lines), config.stat().st_mode & 0o777), (before, 0o640))

        self.assertEqual(self.play(game="game.zip"), "x\n")
        self.write("game/data/new.txt", "")
        self.assertEqual(self.pack(output="moved/version2.zip").stderr, "")
        self.assertEqual(self.play(game="moved/version2.zip"), "xx\n")

    def test_games_of_one_title_get_different_ids(self):
        ids = set()
        for name, encoding in (("a", "utf-8-sig"), ("b", "utf-16")):
            self.write_game(f"print('{name}')", name)
            text = json.dumps({"game_id": None, "game_title": "Game", "initial_scene": "main"})
            self.write(f"{name}/game.config", text.encode(encoding))
            self.pack(game=name)
            ids.add(self.read_json(f"{name}/game.config")["game_id"])
        self.assertEqual(len(ids - {None}), 2)

    def test_a_failure_leaves_the_old_output(self):
        self.game()
        self.write("out/game.zip", "old")
        self.write("secret.txt", "")

        def expect_failure(run, message):
            self.assertEqual(run.returncode, 1)
            self.assertIn(message, run.stderr)
            self.assertEqual(os.listdir(self.folder / "out"), ["game.zip"])
            self.assertEqual((self.folder / "out/game.zip").read_text(), "old")

        def fill_the_disk():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

        command = [self.engine, "pack", "game", "-o", "out/game.zip"]
        options = {"cwd": self.folder, "env": self.env, "capture_output": True, "text": True}
        run = subprocess.run(command, preexec_fn=fill_the_disk, check=False, **options)
        expect_failure(run, "out/game.zip: error: cannot write")

        (self.folder / "game/z.txt").symlink_to("../secret.txt")
        expect_failure(
            self.pack(output="out/game.zip", exit_code=1), "game/z.txt: error: this link"
        )
        shutil.rmtree(self.folder / "game/scenes")
        expect_failure(self.pack(output="out/game.zip", exit_code=1), "the check found 1 error")

    def test_outputs_that_are_refused(self):
        game = self.game()
        before = files_of(game)
        for arguments, message in (
            (["game/game.config"], "one of the game's files"),
            (["game/scenes"], "this is a folder"),
            (["game/scenes", "--standalone"], "in the way"),
            ([".", "--standalone"], "the game itself"),
            (["game/game.config/x.zip"], "cannot write"),
        ):
            with self.subTest(arguments):
                run = self.run_engine("pack", "game", "-o", *arguments, exit_code=1)
                self.assertIn(message, run.stderr)
        self.assertEqual(files_of(game), before)
        self.assertIn("-o game.zip", self.run_engine("pack", "game", exit_code=2).stderr)

    def test_progress_shows_on_a_terminal(self):
        self.game()
        reading_end, terminal = pty.openpty()
        self.addCleanup(os.close, reading_end)
        self.addCleanup(os.close, terminal)
        command = [self.engine, "pack", "game", "-o", "game.zip"]
        subprocess.run(command, cwd=self.folder, env=self.env, stderr=terminal, check=True)
        shown = b""
        while b"\n" not in shown:
            shown += os.read(reading_end, 4096)
        self.assertRegex(shown, rb"\rPacking  33% .*\rPacking 100% .*packed 3 files")


if __name__ == "__main__":
    unittest.main()
