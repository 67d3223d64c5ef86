"""The base class of tests that work the editor in a window, with real mouse and key events."""

import ctypes
import time
from collections.abc import Callable
from typing import TypeVar

from PIL import Image, ImageChops

from support.display import Display, LiveGame
from support.engine_case import EngineCase
from support.process import HANG_SECONDS, describe_crash, run_process

Point = tuple[int, int]
Colour = tuple[int, int, int]
Result = TypeVar("Result")

WINDOW = (1040, 650)
# Between the side panels, and from the tools down to the log.
VIEW = (252, 62, 718, 476)
ACCENT = (0x4C, 0x7D, 0xF0)  # Of a dialog's first button, and of the progress bar.


def tree_row(number: int) -> Point:
    return (120, 55 + 22 * number)


class ClientMessage(ctypes.Structure):
    """Xlib's XClientMessageEvent, padded to the size of an XEvent."""

    _fields_ = [
        ("type", ctypes.c_int),
        ("serial", ctypes.c_ulong),
        ("send_event", ctypes.c_int),
        ("display", ctypes.c_void_p),
        ("window", ctypes.c_ulong),
        ("message_type", ctypes.c_ulong),
        ("format", ctypes.c_int),
        ("data", ctypes.c_long * 24),
    ]


class EditorCase(EngineCase):
    """The editor handles events strictly in order, so only their results are waited for."""

    def setUp(self) -> None:
        super().setUp()
        self.display = Display(WINDOW)
        self.addCleanup(self.display.close)
        self.xdotool = self.display.xdotool
        self.env |= {"DISPLAY": self.display.name, "SDL_RENDER_DRIVER": "software"}
        self.env["ASAN_OPTIONS"] = self.env.get("ASAN_OPTIONS", "") + ":detect_leaks=0"

    def open_editor(self, *arguments: str) -> None:
        self.editor = LiveGame([self.engine, "edit", "game", *arguments], self.folder, self.env)
        self.addCleanup(self.editor.close)
        self.addCleanup(self.assert_closes_cleanly, self.editor)
        self.window = self.wait_for(self.find_window, bool)
        self.xdotool("windowmove", self.window, 0, 0, "windowfocus", "--sync", self.window)

    def find_window(self) -> str:
        """A search fails if SDL replaces its window meanwhile."""
        command = ["xdotool", "search", "--onlyvisible", "--name", " - Troupe$"]
        return run_process(command, self.folder, self.env).stdout.strip()

    def assert_closes_cleanly(self, editor: LiveGame) -> None:
        exit_code, stderr = editor.stop()
        self.assertIsNone(describe_crash(exit_code, stderr), stderr)
        self.assertEqual(exit_code, 0, stderr)
        self.assertNotIn("error", stderr)

    def wait_for(self, read: Callable[[], Result], accept: Callable[[Result], object]) -> Result:
        deadline = time.monotonic() + HANG_SECONDS
        while not accept(value := read()):
            if time.monotonic() > deadline:
                self.fail(f"gave up waiting, at {value!r}")
            time.sleep(0.05)
        return value

    def wait_for_title(self, start: str) -> str:
        return self.wait_for(
            lambda: self.xdotool("getwindowname", self.window), lambda name: name.startswith(start)
        )

    def wait_for_file(self, name: str, part: str) -> str:
        path = self.folder / name
        return self.wait_for(
            lambda: path.read_bytes().decode() if path.exists() else "", lambda text: part in text
        )

    def wait_for_line(self, line: str) -> list[str]:
        """Gives the lines that the game printed before it."""
        return list(iter(self.editor.next_line, line))

    def box_of(self, colour: Colour) -> tuple[int, int, int, int] | None:
        """Around the pixels of the view that have exactly this colour."""
        view = self.display.grab(*WINDOW).crop(VIEW)
        bands = ImageChops.difference(view, Image.new("RGB", view.size, colour)).split()
        distance = ImageChops.lighter(bands[0], ImageChops.lighter(*bands[1:]))
        box = distance.point(lambda value: 255 * (value == 0)).getbbox()
        return box and (box[0] + VIEW[0], box[1] + VIEW[1], box[2] + VIEW[0], box[3] + VIEW[1])

    def find(self, colour: Colour) -> Point:
        box = self.wait_for(lambda: self.box_of(colour), bool)
        assert box
        return ((box[0] + box[2]) // 2, (box[1] + box[3]) // 2)

    def wait_for_dialog(self) -> None:
        self.wait_for(lambda: self.box_of(ACCENT), bool)

    def pixel(self, at: Point) -> Colour:
        return self.display.grab(*WINDOW).getpixel(at)

    def keys(self, *keys: str) -> None:
        self.xdotool("key", *keys)

    def type(self, text: str) -> None:
        self.xdotool("type", "--", text.removesuffix("\n"))
        if text.endswith("\n"):
            self.keys("Return")

    def click(self, at: Point, button: int = 1) -> None:
        self.xdotool("mousemove", *at, "click", button)

    def drag(self, start: Point, end: Point, button: int = 1) -> None:
        self.xdotool("mousemove", *start, "mousedown", button, "mousemove", *end, "mouseup", button)

    def close_window(self) -> None:
        """Sends what a window manager does when the close button is clicked."""
        xlib = ctypes.CDLL("libX11.so.6")
        xlib.XOpenDisplay.restype = ctypes.c_void_p
        server = ctypes.c_void_p(xlib.XOpenDisplay(self.display.name.encode()))
        message = ClientMessage(type=33, window=int(self.window), format=32)
        message.message_type = xlib.XInternAtom(server, b"WM_PROTOCOLS", 0)
        message.data[0] = xlib.XInternAtom(server, b"WM_DELETE_WINDOW", 0)
        window, no_mask = ctypes.c_ulong(int(self.window)), ctypes.c_long(0)
        xlib.XSendEvent(server, window, 0, no_mask, ctypes.byref(message))
        xlib.XCloseDisplay(server)

    def ask(self, code: str) -> str:
        """What the prompt answers."""
        self.keys("ctrl+l")
        self.type(f"'answer', {code}\n")
        while not (line := self.editor.next_line()).startswith("answer\t"):
            pass
        self.keys("Escape")
        return line.removeprefix("answer\t")
