"""Small Tiled maps and tilesets, and the base class of the tests that play them."""

import base64
import gzip
import io
import os
import struct
import subprocess
import zlib
from pathlib import Path
from typing import Any

from PIL import Image

from support.level_case import LevelCase, actor
from support.process import HANG_SECONDS

FLIP_X, FLIP_Y, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29
MAGENTA = (255, 0, 255, 255)

Rows = list[list[int]]


def png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def pattern(width: int, height: int, seed: int = 0) -> Image.Image:
    """An opaque picture in which neighbouring pixels differ, so that any slip or flip shows."""
    image = Image.new("RGBA", (width, height))
    image.putdata(
        [
            ((x * 37 + seed * 71) % 256, (y * 53 + seed * 29) % 256, (x * y * 7 + 40) % 250, 255)
            for y in range(height)
            for x in range(width)
        ]
    )
    return image


def encode(rows: Rows, form: str) -> tuple[str, str]:
    """The attributes and the text of a <data>: "csv", "xml", "base64", "zlib" or "gzip"."""
    cells = [cell for row in rows for cell in row]
    if form == "csv":
        return 'encoding="csv"', ",".join(map(str, cells))
    if form == "xml":
        return "", "".join(f'<tile gid="{cell}"/>' if cell else "<tile/>" for cell in cells)
    packed = struct.pack(f"<{len(cells)}I", *cells)
    if form == "base64":
        return 'encoding="base64"', base64.b64encode(packed).decode()
    packed = zlib.compress(packed) if form == "zlib" else gzip.compress(packed)
    return f'encoding="base64" compression="{form}"', base64.b64encode(packed).decode()


def layer(
    rows: Rows, more: str = "", form: str = "csv", name: str = "ground", inner: str = ""
) -> str:
    attributes, text = encode(rows, form)
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    return f'<layer name="{name}" {size} {more}>{inner}<data {attributes}>{text}</data></layer>\n'


def tileset(image: str = "tiles.png", first: int = 1, more: str = "", inner: str = "") -> str:
    size = "" if "tilewidth" in more else 'tilewidth="8" tileheight="8"'
    head = f'<tileset firstgid="{first}" name="set{first}" {size} {more}>'
    return f'{head}<image source="{image}"/>{inner}</tileset>\n'


def tmx(width: int, height: int, *parts: str, more: str = 'orientation="orthogonal"') -> str:
    head = (
        f'<map version="1.8" {more} width="{width}" height="{height}" tilewidth="8" tileheight="8">'
    )
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{head}\n{"".join(parts)}</map>\n'


def properties(**values: bool | int | float | str) -> str:
    """Two underscores in a name stand for a point."""
    listed = "".join(
        f'<property name="{name.replace("__", ".")}" value="{value}" '
        f'type="{"string" if isinstance(value, str) else type(value).__name__}"/>'
        for name, value in values.items()
    )
    return f"<properties>{listed}</properties>"


class TilemapCase(LevelCase):
    """Its game has maps/tiles.png, of 4 by 2 tiles of 8 pixels, and 8 pixels to the unit."""

    def setUp(self) -> None:
        super().setUp()
        self.write("game/maps/tiles.png", png(pattern(32, 16)))
        self.write("game/game.config", {"initial_scene": "main"})
        self.rendering()
        self.show("level")

    def rendering(self, width: int = 64, height: int = 64, **more: Any) -> None:
        size = {"x_resolution": width, "y_resolution": height}
        self.write("game/rendering.config", {"pixels_per_unit": 8, **size, **more})

    def show(self, name: str, *others: str | dict[str, Any], **settings: Any) -> None:
        self.scene(actor("map", {"type": "Tilemap", "map": name, **settings}, *others))

    def run_tiled(self, *command: str | Path) -> None:
        """Runs one of Tiled's programs in the folder of the maps."""
        env = self.env | {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(self.folder)}
        subprocess.run(
            [os.fspath(part) for part in command],
            cwd=self.folder / "game/maps",
            env=env,
            check=True,
            capture_output=True,
            timeout=HANG_SECONDS,
        )
