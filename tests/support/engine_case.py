"""The base class of system tests: writes small games into a temporary folder and plays them."""

import json
import os
import subprocess
import tempfile
import textwrap
import unittest
from pathlib import Path
from typing import Any

from support.process import describe_crash, run_process

# Inherited from a desktop, these would send a test to the real screen or speakers.
DEVICE_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "SDL_RENDER_DRIVER")

# A windowed run that needs no display.
DUMMY_VIDEO = {"SDL_VIDEODRIVER": "dummy"}


class EngineCase(unittest.TestCase):
    """Each test has a folder of its own, `self.folder`, which is also the engine's home."""

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory(prefix="troupe-test-")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name).resolve()
        self.engine = str(Path(os.environ["TROUPE_ENGINE"]).resolve())
        self.env = {name: os.environ[name] for name in os.environ if name not in DEVICE_VARIABLES}
        self.env |= {
            "HOME": str(self.folder),
            "XDG_DATA_HOME": str(self.folder / "user-data"),
            "XDG_RUNTIME_DIR": str(self.folder),
            "SDL_AUDIODRIVER": "dummy",
        }

    def write(self, name: str | Path, content: str | bytes | dict[str, Any]) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, dict):
            content = json.dumps(content, ensure_ascii=False)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def write_game(
        self,
        update: str,
        name: str = "game",
        config: dict[str, Any] | None = None,
        rendering: dict[str, Any] | None = None,
    ) -> Path:
        """A game of one actor, whose OnUpdate is the Lua code `update`, with `frame` defined."""
        self.write(f"{name}/game.config", {"initial_scene": "main", **(config or {})})
        if rendering:
            self.write(f"{name}/rendering.config", rendering)
        actor = {"name": "probe", "components": {"1": {"type": "Probe"}}}
        self.write(f"{name}/scenes/main.scene", {"actors": [actor]})
        self.write(
            f"{name}/component_types/Probe.lua",
            "Probe = {}\nfunction Probe:OnUpdate()\nlocal frame = Application.GetFrame()\n"
            f"{textwrap.dedent(update)}\nend\n",
        )
        return self.folder / name

    def run_engine(
        self,
        *arguments: str | Path,
        exit_code: int = 0,
        cwd: Path | None = None,
        env: dict[str, str] | None = None,
    ) -> subprocess.CompletedProcess[str]:
        command = [self.engine, *map(str, arguments)]
        run = run_process(command, cwd or self.folder, self.env | (env or {}))
        self.assertIsNone(describe_crash(run.returncode, run.stderr), run.stderr)
        self.assertEqual(run.returncode, exit_code, f"{command}\n{run.stderr}")
        return run

    def play(
        self,
        *arguments: str | Path,
        game: str | Path = "game",
        frames: int = 1,
        cwd: Path | None = None,
        env: dict[str, str] | None = None,
    ) -> str:
        """Plays a game headless, expects no message, and returns what the game printed."""
        run = self.run_engine(
            game, "--headless", "--frames", str(frames), *arguments, cwd=cwd, env=env
        )
        self.assertEqual(run.stderr, "")
        return run.stdout

    def read_json(self, name: str) -> Any:
        return json.loads((self.folder / name).read_text(encoding="utf-8"))
