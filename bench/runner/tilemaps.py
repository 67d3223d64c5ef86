"""What the size of a tile map costs."""

import base64
import json
import random
import struct
import zlib
from collections.abc import Iterator
from pathlib import Path

from .rig import Rig
from .tables import Row, compare, number

SMALL, LARGE = 100, 1000
GROWTH = 1.2
FLOOR, WALL = 1, 2


def level(side: int) -> dict[str, object]:
    """Floor, with walls on a tenth of it. All sizes repeat one pattern, and so look alike."""
    chance = random.Random(1)
    motif = [[WALL if chance.random() < 0.1 else 0 for _ in range(SMALL)] for _ in range(SMALL)]
    walls = [motif[y % SMALL][x % SMALL] for y in range(side) for x in range(side)]

    def layer(name: str, cells: list[int]) -> dict[str, object]:
        data = base64.b64encode(zlib.compress(struct.pack(f"<{len(cells)}I", *cells))).decode()
        packing = {"encoding": "base64", "compression": "zlib"}
        return {"type": "tilelayer", "name": name, "data": data, **packing}

    solid = [{"name": "solid", "type": "bool", "value": True}]
    tiles = [
        {"id": FLOOR - 1, "image": "../images/gem1.png"},
        {"id": WALL - 1, "image": "../images/gem2.png", "properties": solid},
    ]
    return {
        **{"width": side, "height": side, "tilewidth": 16, "tileheight": 16},
        "tilesets": [{"firstgid": 1, "tiles": tiles, "tilerendersize": "grid"}],
        "layers": [layer("floor", [FLOOR] * side * side), layer("walls", walls)],
    }


def game(rig: Rig, side: int, solid: bool, digs: bool) -> Path:
    folder = rig.games.troupe("tilemap", Tilemap={"solid": solid}, Tourist={"digs": digs})
    (folder / "maps").mkdir()
    (folder / "maps/level.tmj").write_text(json.dumps(level(side)), encoding="utf-8")
    return folder


def tilemap(rig: Rig) -> Iterator[Row]:
    for label, solid, digs, goal in (
        ("drawing", False, False, GROWTH),
        ("with colliders, and a solid tile changed in each frame", True, True, None),
    ):
        games = [game(rig, side, solid, digs) for side in (LARGE, SMALL)]
        large, small = rig.best(*map(rig.engine.headless, games))
        subject, peer = f"A {LARGE}×{LARGE} map", f"{SMALL}×{SMALL}"
        yield compare(
            f"{subject}: {label}", large["ms_per_frame"], peer, small["ms_per_frame"], goal
        )
    yield Row("Its set-up, with 100,000 solid tiles", f"{number(large['ms_setup'])} ms")
