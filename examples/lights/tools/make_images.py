"""Draws the vault's images with the shared canvas. They are pale, since light only darkens.

Usage: python3 examples/lights/tools/make_images.py
Needs Pillow: scripts/install-packages assets
"""

import random
import sys
from pathlib import Path

from PIL import Image

GAME = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(GAME.parents[1] / "scripts" / "media"))

from canvas import Canvas, place
from palette import AMBER, CREAM, GOLD, ICE, INK, RED, TEAL, WHITE, WINE, Colour, mix

TILE = 64
SLAB, MORTAR, MOSS = (196, 190, 186), (104, 98, 112), (112, 158, 104)
WALL, BRICK, IRON = (62, 60, 88), (160, 146, 150), (52, 50, 72)

Box = tuple[float, float, float, float]
SLAB_PATTERNS: list[list[Box]] = [
    [(0, 0, 32, 32), (32, 0, 64, 32), (0, 32, 32, 64), (32, 32, 64, 64)],
    [(0, 0, 64, 32), (0, 32, 32, 64), (32, 32, 64, 64)],
    [(0, 0, 32, 64), (32, 0, 64, 32), (32, 32, 64, 64)],
    [(0, 0, 40, 40), (40, 0, 64, 40), (0, 40, 24, 64), (24, 40, 64, 64)],
]


def stone(canvas: Canvas, box: Box, colour: Colour, dice: random.Random) -> None:
    left, top, right, bottom = box
    colour = mix(colour, MORTAR, dice.uniform(0, 0.3))
    face = canvas.shape().rounded(left + 1, top + 1, right - 1, bottom - 1, 3)
    edges = [(top, mix(colour, WHITE, 0.4)), (top + 4, colour), (bottom - 4, colour)]
    canvas.fill(face, [*edges, (bottom, mix(colour, INK, 0.35))])
    for _ in range(7):
        x, y = dice.uniform(left, right), dice.uniform(top, bottom)
        pit = canvas.shape().oval(x, y, dice.uniform(1, 4), 1, dice.uniform(0, 180))
        canvas.fill(pit.within(face), MORTAR, 0.25)


def filled(colour: Colour) -> Canvas:
    canvas = Canvas(TILE, TILE)
    canvas.image.paste((*colour, 255), (0, 0, TILE, TILE))
    return canvas


def tiles() -> Image.Image:
    """Four floors, the top of a wall, and a wall with its face."""
    dice = random.Random(4)
    floors = [filled(MORTAR) for _ in SLAB_PATTERNS]
    for floor, pattern in zip(floors, SLAB_PATTERNS):
        for box in pattern:
            stone(floor, box, SLAB, dice)
    for _ in range(12):
        tuft = floors[-1].shape().disc(dice.gauss(36, 7), dice.gauss(40, 3), dice.uniform(1, 3))
        floors[-1].fill(tuft, MOSS, 0.7)

    face = filled(WALL)
    for row, top in enumerate((28, 40, 52)):
        for left in range(-16 * (row % 2), TILE, 32):
            stone(face, (left, top, left + 32, top + 12), mix(BRICK, WALL, row * 0.15), dice)

    sheet = Image.new("RGBA", (6 * TILE, TILE))
    for i, tile in enumerate([*floors, filled(WALL), face]):
        sheet.paste(tile.image, (i * TILE, 0))
    return sheet


def explorer() -> Image.Image:
    """From above, facing right."""
    canvas = Canvas(56, 56)
    canvas.fill(canvas.shape().disc(27, 29, 18), INK, 0.45, blur=3)
    body = canvas.shape().oval(26, 28, 11, 18).stroke([(28, 41), (40, 33)], 7)
    canvas.outline(body, INK, 1.5)
    canvas.fill(body, (70, 120, 200))
    lantern = canvas.shape().rounded(37, 23, 49, 35, 3)
    canvas.outline(lantern, INK, 1.5)
    canvas.fill(lantern, CREAM)
    hat = canvas.shape().disc(25, 28, 12)
    canvas.outline(hat, INK, 1.5)
    canvas.fill(hat, (214, 160, 84))
    canvas.fill(canvas.shape().disc(25, 28, 7.5), WINE)
    canvas.fill(canvas.shape().disc(25, 28, 6), (240, 196, 120))
    return canvas.image


def brazier() -> Image.Image:
    canvas = Canvas(48, 48)
    bowl = canvas.shape().disc(24, 24, 16)
    for degrees in (30, 150, 270):
        bowl.stroke(place([(10, 0), (19, 0)], 24, 24, degrees), 5)
    canvas.outline(bowl, INK, 1.5)
    canvas.fill(bowl, mix(IRON, AMBER, 0.25))
    canvas.fill(canvas.shape().disc(24, 24, 12), WINE)
    for radius, colour in ((12, AMBER), (8.5, GOLD), (4.5, CREAM)):
        flame = canvas.shape()
        for degrees in range(0, 360, 72):
            petal = [(0, -radius * 0.6), (radius, 0), (0, radius * 0.6)]
            flame.polygon(place(petal, 24, 24, degrees + radius * 9))
        canvas.fill(flame, colour, blur=0.5)
    return canvas.image


def crystal() -> Image.Image:
    canvas = Canvas(40, 44)
    shard = [(0, -26), (6, -18), (5, 0), (-5, 0), (-6, -18)]
    for x, degrees, size in ((15, -32, 0.7), (25, 30, 0.8), (20, 0, 1.2)):
        points = [(px * size, py * size) for px, py in shard]
        whole = canvas.shape().polygon(place(points, x, 38, degrees))
        canvas.outline(whole, mix(TEAL, INK, 0.7), 1)
        canvas.fill(whole, [(6, ICE), (20, TEAL), (40, mix(TEAL, INK, 0.4))])
        facet = canvas.shape().polygon(place([points[0], (0, 0), *points[3:]], x, 38, degrees))
        canvas.fill(facet, WHITE, 0.35)
    return canvas.image


def sentry() -> Image.Image:
    """Looking right."""
    canvas = Canvas(44, 44)
    shell = canvas.shape().disc(22, 22, 16)
    for degrees in (120, 180, 240):
        shell.polygon(place([(12, -6), (20, 0), (12, 6)], 22, 22, degrees))
    canvas.outline(shell, INK, 1.5)
    canvas.fill(shell, (88, 84, 120))
    canvas.fill(canvas.shape().disc(22, 22, 12), IRON)
    canvas.fill(canvas.shape().oval(28, 22, 8, 9), RED)
    canvas.fill(canvas.shape().oval(30, 22, 3, 5), CREAM)
    return canvas.image


def panel() -> Image.Image:
    canvas = Canvas(36, 36)
    canvas.fill(canvas.shape().rounded(0, 0, 36, 36, 10), (106, 111, 156))
    canvas.fill(canvas.shape().rounded(2, 2, 34, 34, 8), (20, 19, 46))
    return canvas.image


def main() -> None:
    (GAME / "images").mkdir(exist_ok=True)
    for draw in (tiles, explorer, brazier, crystal, sentry, panel):
        draw().save(GAME / "images" / f"{draw.__name__}.png", optimize=True)


if __name__ == "__main__":
    main()
