"""A save outlives a writer that is killed, a second writer, and a disk that is full."""

import random
import resource
import shutil
import signal
import subprocess
import sys
import time
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.engine_case import EngineCase
from support.process import HANG_SECONDS, run_process

KILLS = 200

# Prints the count that it finds, and then each one that it has been told is saved.
WRITER = """
    local saved, problem = Save.Read("a")
    assert(not problem, problem)
    local count = saved and saved.count or 0
    assert(not saved or saved.filler == tostring(count % 10):rep(20000))
    for _ = 0, ROUNDS do
        io.write(count, "\\n"):flush()
        count = count + 1
        assert(Save.Write("a", { count = count, filler = tostring(count % 10):rep(20000) }))
    end
"""

TOO_LARGE = """
    assert(Save.Write("a", "first") and Save.Write("a", "second"))
    print(Save.Write("a", ("x"):rep(300000)))
    self.filler = ("x"):rep(300000)
    print(Scene.Save("a"))
    local backup = io.open("slots/a.backup"):read("a")
    print(Save.Read("a"), backup:match("first"), io.open("slots/a.new") ~= nil)
    print(Save.Write("a", "third"), Save.Read("a"))
"""


class FailureTest(EngineCase):
    def command(self):
        return [self.engine, "game", "--headless", "--frames", "1", "--strict", "--save-dir", "s"]

    def start(self, **options):
        process = subprocess.Popen(
            self.command(),
            cwd=self.folder,
            env=self.env,
            text=True,
            stdout=subprocess.PIPE,
            **options,
        )
        self.addCleanup(process.kill)
        return process

    def test_a_killed_writer_leaves_the_old_save_or_the_new(self):
        self.write_game(WRITER.replace("ROUNDS", "math.huge"))
        delays = random.Random(1)
        confirmed = 0
        for _ in range(KILLS):
            with self.start() as writer:
                try:
                    found = int(writer.stdout.readline())
                    time.sleep(delays.uniform(0, 0.006))
                finally:
                    writer.kill()
                later = writer.stdout.read().split()
            self.assertEqual(writer.returncode, -signal.SIGKILL)
            self.assertIn(found, (confirmed, confirmed + 1))
            confirmed = int(later[-1]) if later else found
        self.assertGreater(confirmed, 0)
        names = {path.name for path in (self.folder / "s/slots").iterdir()}
        self.assertLessEqual(names, {"a.save", "a.backup", "a.new"})

    def test_two_writers_take_turns(self):
        self.write_game(WRITER.replace("ROUNDS", "100"))
        writers = [self.start(), self.start()]
        for writer in writers:
            writer.communicate(timeout=HANG_SECONDS)
            self.assertEqual(writer.returncode, 0)
        names = {path.name for path in (self.folder / "s/slots").iterdir()}
        self.assertEqual(names, {"a.save", "a.backup"})
        self.write_game(WRITER.replace("ROUNDS", "0"))
        self.assertGreater(int(self.play("--save-dir", "s")), 100)

    def check_no_room(self, stdout, stderr, cause):
        refusal = f"nil\tslots/a.save: cannot write this file: {cause}"
        expected = [refusal, refusal, "second\tfirst\tfalse", "true\tthird"]
        self.assertEqual(stdout.splitlines(), expected, stderr)
        self.assertEqual(stderr.count(f"warning: cannot write this file: {cause}"), 1)

    def test_a_write_that_is_cut_off_keeps_both_saves(self):
        def limit_files():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (100000, 100000))

        self.write_game(TOO_LARGE)
        writer = self.start(stderr=subprocess.PIPE, preexec_fn=limit_files)
        self.check_no_room(*writer.communicate(timeout=HANG_SECONDS), "File too large")

    def test_slots_count_against_the_limit_of_the_save_folder(self):
        self.write_game('for slot = 1, 2 do print(Save.Write(slot, ("x"):rep(600000))) end')
        run = self.run_engine(*self.command()[1:], "--limit", "save_folder_mb=1")
        self.assertRegex(run.stdout, "^true\nnil\tslots/2.save: the save folder is full")

    def test_a_full_disk_keeps_both_saves(self):
        """The disk is a small one that only this process sees, which takes no privileges."""
        self.write_game(TOO_LARGE)
        (self.folder / "s").mkdir()
        mounted = [
            "unshare",
            "-rm",
            "sh",
            "-c",
            'mount -t tmpfs -o size=256k none s && exec "$@"',
            "-",
        ]
        if not shutil.which("unshare") or run_process([*mounted, "true"], self.folder).returncode:
            self.skipTest("this system does not let users have mounts of their own")
        run = run_process([*mounted, *self.command()], self.folder, self.env)
        self.check_no_room(run.stdout, run.stderr, "No space left on device")


if __name__ == "__main__":
    unittest.main()
