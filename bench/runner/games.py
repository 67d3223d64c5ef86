"""Assembles playable games from common/ and workloads/."""

import json
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from .processes import BenchError

BENCH = Path(__file__).resolve().parent.parent
ROOT = BENCH.parent
COMMON = BENCH / "common"
WORKLOADS = BENCH / "workloads"
SAMPLE_GAME = ROOT / "resources"


def find_font() -> Path:
    for font in Path("/usr/share/fonts").rglob("DejaVuSans.ttf"):
        return font
    raise BenchError("no DejaVuSans.ttf under /usr/share/fonts; install fonts-dejavu-core")


@contextmanager
def editing(file: Path) -> Iterator[Any]:
    content = json.loads(file.read_text(encoding="utf-8"))
    yield content
    file.write_text(json.dumps(content), encoding="utf-8")


def configure(file: Path, **settings: float) -> None:
    with editing(file) as config:
        config.update(settings)


class Games:
    """Every game is a fresh copy under `folder`, which the caller removes."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def new_folder(self, name: str) -> Path:
        return Path(tempfile.mkdtemp(prefix=f"{name}-", dir=self.folder))

    def _assemble(self, workload: str, side: str) -> Path:
        game = self.new_folder(workload)
        for layer in (COMMON / side, WORKLOADS / workload / side):
            shutil.copytree(layer, game, dirs_exist_ok=True)
        shutil.copytree(COMMON / "images", game / "images", dirs_exist_ok=True)
        (game / "fonts").mkdir(exist_ok=True)
        shutil.copy(find_font(), game / "fonts/main.ttf")
        return game

    def troupe(self, workload: str, **overrides: dict[str, int]) -> Path:
        """`overrides` sets properties in the main scene by type, as in Spawner={"count": 5}."""
        game = self._assemble(workload, "resources")
        with editing(game / "scenes/main.scene") as scene:
            for actor in scene["actors"]:
                for component in actor["components"].values():
                    component.update(overrides.get(component["type"], {}))
        return game

    def love(self, workload: str, jit: bool = True) -> Path:
        game = self._assemble(workload, "love")
        if not jit:
            main = game / "main.lua"
            main.write_bytes(b"jit.off()\n" + main.read_bytes())
        return game

    def crowd(self, count: int) -> Path:
        """The `scene` workload, with `count` actors in scenes/crowd.scene."""
        game = self.troupe("scene")
        actors = [
            {"name": f"Prop {i}", "components": {"1": {"type": "Prop", "x": i / 4, "y": i % 360}}}
            for i in range(count)
        ]
        (game / "scenes/crowd.scene").write_text(json.dumps({"actors": actors}))
        return game

    def sample_with_probe(self) -> Path:
        """The sample game, with a FirstFrame component in its first scene."""
        game = self.new_folder("sample")
        shutil.copytree(SAMPLE_GAME, game, dirs_exist_ok=True)
        shutil.copy(COMMON / "resources/component_types/FirstFrame.lua", game / "component_types")
        first_scene = json.loads((game / "game.config").read_bytes())["initial_scene"]
        with editing(game / f"scenes/{first_scene}.scene") as scene:
            scene["actors"].insert(0, {"components": {"1": {"type": "FirstFrame"}}})
        return game
