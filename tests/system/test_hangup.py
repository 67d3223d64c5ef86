"""Closing the terminal ends a run as tidily as Ctrl-C does."""

import signal
import subprocess
import unittest

from support.engine_case import DUMMY_VIDEO, EngineCase
from support.process import HANG_SECONDS


class Hangup(EngineCase):
    def start(self, *prefix):
        self.write_game('print("frame") io.stdout:flush()')
        process = subprocess.Popen(
            [*prefix, self.engine, "game", "--stats", "stats.json"],
            cwd=self.folder,
            env=self.env | DUMMY_VIDEO,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
        )
        self.enterContext(process)
        self.addCleanup(process.kill)
        self.assertEqual(process.stdout.readline(), b"frame\n")
        process.send_signal(signal.SIGHUP)
        return process

    def test_the_output_files_are_completed(self):
        self.assertEqual(self.start().wait(HANG_SECONDS), 0)
        self.assertTrue(self.read_json("stats.json"))

    def test_a_run_under_nohup_goes_on(self):
        process = self.start("nohup")
        for _ in range(60):
            self.assertEqual(process.stdout.readline(), b"frame\n")


if __name__ == "__main__":
    unittest.main()
