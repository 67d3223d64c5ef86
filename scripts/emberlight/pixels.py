"""Hard-edged drawing for pixel art, and the files that pictures are saved in."""

import json
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw

from colours import CLEAR, INK, Colour, Ramp, shade

Point = tuple[float, float]

BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))


def dither(x: int, y: int) -> float:
    """A threshold between 0 and 1, in an even pattern."""
    return (BAYER[y % 4][x % 4] + 0.5) / 16


def around(x: float, y: float, radius: float, turns: float) -> Point:
    return x + radius * math.cos(turns * math.tau), y + radius * math.sin(turns * math.tau)


class Picture:
    """Drawing replaces pixels, so CLEAR erases. What leaves an edge that wraps comes back in."""

    def __init__(self, width: int, height: int, wrap: str = "") -> None:
        self.width, self.height, self.wrap = width, height, wrap
        self.image = Image.new("RGBA", (width, height))
        self.pen = ImageDraw.Draw(self.image)
        self.pixels = self.image.load()
        across = (-width, 0, width) if "x" in wrap else (0,)
        down = (-height, 0, height) if "y" in wrap else (0,)
        self.shifts = [(x, y) for x in across for y in down]

    def copies(self, points: Sequence[Point]) -> list[list[Point]]:
        return [[(round(x) + dx, round(y) + dy) for x, y in points] for dx, dy in self.shifts]

    def filled(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height and self.pixels[x, y][3] > 0

    def dot(self, x: float, y: float, colour: Colour) -> None:
        self.pen.point([points[0] for points in self.copies([(x, y)])], colour)

    def rect(self, x: float, y: float, width: int, height: int, colour: Colour) -> None:
        x, y = round(x), round(y)
        for corners in self.copies([(x, y), (x + width - 1, y + height - 1)]):
            self.pen.rectangle(corners, colour)

    def line(self, points: Sequence[Point], colour: Colour, width: int = 1) -> None:
        for copy in self.copies(points):
            self.pen.line(copy, colour, width)

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        for copy in self.copies(points):
            self.pen.polygon(copy, colour)

    def oval(self, x: float, y: float, rx: float, ry: float, colour: Colour) -> None:
        for row in range(math.floor(y - ry), math.ceil(y + ry)):
            half = rx * math.sqrt(max(0, 1 - ((row + 0.5 - y) / ry) ** 2))
            left, right = round(x - half), round(x + half)
            if right > left:
                self.rect(left, row, right - left, 1, colour)

    def ball(self, x: float, y: float, rx: float, ry: float, colours: Ramp, to: int = 999) -> None:
        """An oval lit from the upper left, cut off at the row `to`."""
        for row in range(math.floor(y - ry), min(to, math.ceil(y + ry))):
            for column in range(math.floor(x - rx), math.ceil(x + rx)):
                u, v = (column + 0.5 - x) / rx, (row + 0.5 - y) / ry
                if u * u + v * v <= 1:
                    self.dot(column, row, shade(colours, 1 - math.hypot(u + 0.3, v + 0.55) / 1.5))

    def stamp(self, x: float, y: float, art: str, key: Mapping[str, Colour]) -> None:
        """Draws rows of letters, parted by spaces. A letter that is not in `key` is left out."""
        for dy, row in enumerate(art.split()):
            for dx, letter in enumerate(row):
                if letter in key:
                    self.dot(round(x) + dx, round(y) + dy, key[letter])

    def paint(self, colour_at: Callable[[int, int], Colour | None]) -> "Picture":
        """Asks for the colour of every pixel. None leaves it as it is."""
        for y in range(self.height):
            for x in range(self.width):
                if colour := colour_at(x, y):
                    self.pixels[x, y] = colour
        return self

    def put(self, other: "Picture", x: float = 0, y: float = 0) -> "Picture":
        """Blends another picture over this one."""
        for ((left, top),) in self.copies([(x, y)]):
            if -other.width < left < self.width and -other.height < top < self.height:
                source = (max(0, -left), max(0, -top))
                self.image.alpha_composite(other.image, (max(0, left), max(0, top)), source)
        return self

    def transposed(self, method: Image.Transpose) -> "Picture":
        image = self.image.transpose(method)
        result = Picture(*image.size)
        result.image.paste(image)
        return result

    def moved_mask(self, dx: int, dy: int) -> Image.Image:
        mask = self.image.getchannel("A")
        moved = Image.new("L", mask.size)
        for x, y in self.shifts:
            moved.paste(mask, (x + dx, y + dy))
        return moved

    def outline(self, colour: Colour = INK) -> "Picture":
        mask = self.image.getchannel("A")
        for step in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            mask = ImageChops.lighter(mask, self.moved_mask(*step))
        self.image.paste(colour, mask=ImageChops.subtract(mask, self.image.getchannel("A")))
        return self

    def rim(self, dx: int, dy: int, colour: Colour) -> "Picture":
        """Colours the edges that face the direction dx, dy."""
        edge = ImageChops.subtract(self.image.getchannel("A"), self.moved_mask(-dx, -dy))
        self.image.paste(colour, mask=edge)
        return self

    def save(self, path: Path) -> None:
        self.image.save(path, optimize=True)


def stamped(width: int, height: int, art: str, key: Mapping[str, Colour]) -> Picture:
    """Rows of letters as an outlined picture, centred."""
    picture, rows = Picture(width, height), art.split()
    picture.stamp((width - len(rows[0])) // 2, (height - len(rows)) // 2, art, key)
    return picture.outline()


def digits(colours: Ramp) -> dict[str, Colour]:
    """A key for `stamp` in which 0 is a ramp's darkest step."""
    return {str(step): colour for step, colour in enumerate(colours)}


def cog(picture: Picture, at: Point, radius: float, teeth: int, turn: float, fill: Colour) -> None:
    """A spoked wheel. `turn` counts teeth, and there is a spoke for every second one."""
    root = radius - max(2, radius * 0.16)
    profile = ((-0.3, root), (-0.17, radius), (0.17, radius), (0.3, root))
    edge = [around(*at, r, (i + turn + side) / teeth) for i in range(teeth) for side, r in profile]
    picture.polygon(edge, fill)
    x, y = at[0] + 0.5, at[1] + 0.5
    picture.oval(x, y, root * 0.72, root * 0.72, CLEAR)
    for i in range(0, teeth, 2):
        picture.line([at, around(*at, root * 0.8, (i + turn) / teeth)], fill, int(radius / 8) + 1)
    picture.oval(x, y, root * 0.3, root * 0.3, fill)


@dataclass
class Clip:
    frames: list[Picture]
    milliseconds: int = 100
    once: bool = False


def save_sheet(path: Path, clips: Mapping[str, Clip]) -> None:
    """Writes an image with a row for each clip, and beside it the data in Aseprite's format."""
    first = next(iter(clips.values())).frames[0]
    w, h = first.width, first.height
    sheet = Picture(w * max(len(clip.frames) for clip in clips.values()), h * len(clips))
    frames, tags = [], []
    for row, (name, clip) in enumerate(clips.items()):
        tag = {"name": name, "from": len(frames), "to": len(frames) + len(clip.frames) - 1}
        tags.append(tag | {"direction": "forward"} | ({"repeat": "1"} if clip.once else {}))
        for column, frame in enumerate(clip.frames):
            sheet.put(frame, column * w, row * h)
            box = {"x": column * w, "y": row * h, "w": w, "h": h}
            frames.append({"frame": box, "duration": clip.milliseconds})
    sheet.save(path)

    def lines(items: list[dict]) -> str:
        return ",\n".join(f"        {json.dumps(item)}" for item in items)

    path.with_suffix(".json").write_text(
        f'{{\n    "frames": [\n{lines(frames)}\n    ],\n'
        f'    "meta": {{"image": "{path.name}", "frameTags": [\n{lines(tags)}\n    ]}}\n}}\n'
    )
