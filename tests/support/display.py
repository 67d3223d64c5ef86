"""A private X server, and games that run live in a window on it."""

import os
import queue
import subprocess
import tempfile
import threading
from pathlib import Path

from PIL import Image, ImageGrab

from support.process import HANG_SECONDS, decode

SCREEN_SIZE = (800, 600)


class Display:
    """An Xvfb server without a window manager, on a number that it finds free."""

    def __init__(self, size: tuple[int, int] = SCREEN_SIZE) -> None:
        read_end, write_end = os.pipe()
        screen = f"{size[0]}x{size[1]}x24"
        self._server = subprocess.Popen(
            ["Xvfb", "-displayfd", str(write_end), "-screen", "0", screen]
            + ["-nolisten", "tcp", "-noreset"],
            pass_fds=[write_end],
            stderr=subprocess.DEVNULL,
        )
        os.close(write_end)
        with os.fdopen(read_end) as pipe:
            number = pipe.readline().strip()
        if not number:
            raise RuntimeError("Xvfb did not start")
        self.name = f":{number}"

    def close(self) -> None:
        self._server.terminate()
        self._server.wait()

    def xdotool(self, *arguments: str | int) -> str:
        return subprocess.check_output(
            ["xdotool", *map(str, arguments)],
            env=os.environ | {"DISPLAY": self.name},
            text=True,
            timeout=HANG_SECONDS,
        ).strip()

    def grab(self, width: int, height: int) -> Image.Image:
        """What the top left of the screen shows now."""
        return ImageGrab.grab((0, 0, width, height), xdisplay=self.name).convert("RGB")


class LiveGame:
    """A running engine whose output is read line by line, so that tests wait on it, not on time."""

    def __init__(self, command: list[str], cwd: Path, env: dict[str, str]) -> None:
        self._stderr = tempfile.TemporaryFile()
        self._process = subprocess.Popen(
            command, cwd=cwd, env=env, stdout=subprocess.PIPE, stderr=self._stderr
        )
        self._lines: queue.Queue[str | None] = queue.Queue()
        self._reader = threading.Thread(target=self._read_lines)
        self._reader.start()

    def next_line(self) -> str:
        line = self._lines.get(timeout=HANG_SECONDS)
        if line is None:
            raise AssertionError(f"the game ended early:\n{self._errors()}")
        return line

    def wait(self) -> int:
        """Gives the exit code once the game has ended by itself."""
        return self._process.wait(HANG_SECONDS)

    def stop(self) -> tuple[int, str]:
        """Asks the game to close, which SDL treats as closing the window. Gives code and stderr."""
        self._process.terminate()
        return self._process.wait(HANG_SECONDS), self._errors()

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        self._reader.join()
        self._stderr.close()

    def _read_lines(self) -> None:
        assert self._process.stdout
        with self._process.stdout as stream:
            for line in stream:
                self._lines.put(decode(line).rstrip("\n"))
        self._lines.put(None)

    def _errors(self) -> str:
        self._stderr.seek(0)
        return decode(self._stderr.read())
