"""Draws the example's icons. Run it from anywhere; it needs Pillow."""

import math
from pathlib import Path

from PIL import Image, ImageDraw

IMAGES = Path(__file__).resolve().parents[1] / "images"
SIDE = 256  # They are drawn large, and shrunk to smooth their edges.

Outline = list[tuple[float, float]]


def around(radii: list[float], count: int) -> Outline:
    """Points in a ring from the top, at each of the radii in turn."""
    angles = (2 * math.pi * i / count for i in range(count))
    return [
        (0.5 + radii[i % len(radii)] * math.sin(a), 0.5 - radii[i % len(radii)] * math.cos(a))
        for i, a in enumerate(angles)
    ]


FOLDER = [(0.06, 0.16), (0.4, 0.16), (0.5, 0.3), (0.94, 0.3), (0.94, 0.84), (0.06, 0.84)]
ICONS: dict[str, tuple[Outline, str]] = {
    "star": (around([0.49, 0.22], 10), "#f0b849"),
    "gem": (around([0.48, 0.38], 4), "#5ccfe6"),
    "orb": (around([0.4], 64), "#f27a9b"),
    "folder": (FOLDER, "#8d9ac0"),
}


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    for name, (outline, color) in ICONS.items():
        picture = Image.new("RGBA", (SIDE, SIDE), color + "00")
        ImageDraw.Draw(picture).polygon([(x * SIDE, y * SIDE) for x, y in outline], color)
        picture.resize((16, 16), Image.Resampling.BOX).save(IMAGES / f"{name}.png")
        if name != "folder":
            picture.resize((48, 48), Image.Resampling.BOX).save(IMAGES / f"{name}_large.png")


if __name__ == "__main__":
    main()
