"""The base class of tests that edit a game while it runs, and question it in Lua."""

import itertools
import queue
import subprocess
import textwrap
import threading
from typing import Any

from support.engine_case import DUMMY_VIDEO, EngineCase
from support.process import HANG_SECONDS, decode, describe_crash

# Runs each new question at the end of a frame, and prints the answer two frames later.
ORACLE = """
Oracle = {}
function get(name, type) return Actor.Find(name):GetComponent(type or name) end
local last, answer, due
Application.AddTask("frame_end", function()
    if due == Application.GetFrame() then print(answer) end
    local file = io.open("question.txt")
    if not file then return end
    local number, code = file:read("l", "a")
    file:close()
    if number == last then return end
    last = number
    local results = table.pack(pcall(load("return " .. code) or load(code)))
    for i = 1, results.n do results[i] = tostring(results[i]) end
    local first = results[1] == "true" and 2 or 1
    answer = "answer " .. number .. ": " .. table.concat(results, " ", first)
    due = Application.GetFrame() + 2
end)
"""


class WatchCase(EngineCase):
    def setUp(self) -> None:
        super().setUp()
        self.numbers = itertools.count()
        self.printed: list[str] = []
        self._reader: threading.Thread | None = None
        self.put("game.config", {"initial_scene": "main"})
        self.put("rendering.config", {"x_resolution": 32, "y_resolution": 18})
        self.put("component_types/Oracle.lua", ORACLE)
        self.place()

    def put(self, name: str, content: Any) -> None:
        self.write(
            f"game/{name}", textwrap.dedent(content) if isinstance(content, str) else content
        )

    def place(self, *types: str) -> None:
        """Makes the scene one actor of each type, named after it."""
        actors = [{"name": name, "components": {"1": {"type": name}}} for name in types]
        self.put("scenes/main.scene", {"actors": actors})

    def launch(self, *arguments: str, env: dict[str, str] | None = None) -> None:
        """Starts the engine, once the one before and the thread that reads it have ended."""
        self._close()
        (self.folder / "game/question.txt").unlink(missing_ok=True)
        self.process = subprocess.Popen(
            [self.engine, "game", *arguments],
            cwd=self.folder,
            env=self.env | (env or DUMMY_VIDEO),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        self._lines: queue.Queue[str | None] = queue.Queue()
        self._reader = threading.Thread(target=self._read_lines)
        self._reader.start()
        self.addCleanup(self._close)

    def start(self, *arguments: str, env: dict[str, str] | None = None) -> None:
        self.launch("--watch", *arguments, env=env)
        self.ask("nil")

    def stop(self) -> int:
        self.process.terminate()
        return self.process.wait(HANG_SECONDS)

    def await_line(self, *fragments: str) -> str:
        """The next line of either stream that has any of these."""
        while True:
            try:
                line = self._lines.get(timeout=HANG_SECONDS)
            except queue.Empty:
                line = None
            if line is None:
                self.fail(f"no line has {fragments}:\n" + "\n".join(self.printed))
            if any(fragment in line for fragment in fragments):
                return line

    def ask(self, code: str) -> str:
        number = next(self.numbers)
        question = self.write("question.new", f"{number}\n{code}")
        question.replace(self.folder / "game/question.txt")
        return self.await_line(f"answer {number}: ").partition(": ")[2]

    def save(self, name: str, content: Any) -> str:
        """Saves a file, and gives what the engine says of it once a frame has passed."""
        self.put(name, content)
        verdict = self.await_line(f"game/{name}: note: ", ": error: ")
        self.ask("nil")
        return verdict

    def reload(self, name: str, content: Any) -> None:
        self.assertIn("note: reloaded", self.save(name, content))

    def edit(self, name: str, *changes: tuple[str, str]) -> None:
        text = (self.folder / "game" / name).read_text()
        for old, new in changes:
            self.assertIn(old, text)
            text = text.replace(old, new)
        self.reload(name, text)

    def _read_lines(self) -> None:
        assert self.process.stdout
        with self.process.stdout as stream:
            for line in stream:
                self.printed.append(decode(line).rstrip("\n"))
                self._lines.put(self.printed[-1])
        self._lines.put(None)

    def _close(self) -> None:
        if not self._reader:
            return
        exit_code = self.stop()
        self._reader.join()
        self._reader = None
        printed = "\n".join(self.printed)
        self.assertIsNone(describe_crash(exit_code, printed), printed)
