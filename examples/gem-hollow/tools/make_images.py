"""Draws the images of Gem hollow. make_map.py knows the order of the tiles."""

import math
import random
from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageColor, ImageDraw

GAME = Path(__file__).resolve().parents[1]
SIDE, COLUMNS = 16, 8
GRASS = ["#d4ec7a", "#8fce58", "#8fce58", "#5ba04c", "#3a6f48"]
SOIL, PEBBLE, RIM = "#6b4640", "#83584a", "#3f2a36"


def blank(width: int = SIDE, height: int = SIDE) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("RGBA", (width, height))
    return image, ImageDraw.Draw(image)


def speckled(color: str, speck: str, seed: int) -> Image.Image:
    image, draw = blank()
    draw.rectangle((0, 0, SIDE, SIDE), color)
    chance = random.Random(seed)
    for _ in range(5):
        x, y = chance.randrange(1, 12), chance.randrange(1, 13)
        draw.rectangle((x, y, x + chance.randrange(1, 4), y + chance.randrange(2)), speck)
    return image


def grow_grass(image: Image.Image, surface: Callable[[int], int]) -> Image.Image:
    for x in range(SIDE):
        shades = GRASS[:3] + GRASS[2:3] * (x * 5 % 7 < 3) + GRASS[3:]
        for y in range(SIDE):
            depth = y - surface(x)
            if depth < len(shades):
                color = ImageColor.getcolor(shades[depth], "RGBA") if depth >= 0 else (0, 0, 0, 0)
                image.putpixel((x, y), color)
    return image


def earth(open_sides: int) -> Image.Image:
    """Bits 0 to 3 say that it is open above, to the right, below and to the left."""
    image = speckled(SOIL, PEBBLE, open_sides)
    draw = ImageDraw.Draw(image)
    for bit, line in ((2, (15, 0, 15, 15)), (4, (0, 15, 15, 15)), (8, (0, 0, 0, 15))):
        if open_sides & bit:
            draw.line(line, RIM)
    return grow_grass(image, lambda x: 0) if open_sides & 1 else image


def plank() -> Image.Image:
    image, draw = blank()
    draw.rectangle((0, 0, 15, 4), "#c98a52")
    draw.line((0, 0, 15, 0), "#f0c07e")
    draw.line([(0, 4), (15, 4), (15, 1)], "#7c4a3a")
    draw.point([(2, 2), (12, 2)], "#7c4a3a")
    return image


def rubble() -> Image.Image:
    image, draw = blank()
    draw.rectangle((0, 0, 15, 15), RIM)
    for box in ((0, 0, 8, 7), (8, 0, 15, 6), (0, 8, 6, 15), (6, 7, 15, 15)):
        draw.rounded_rectangle(box, 3, "#a99a9a", "#6f6474")
        draw.line((box[0] + 2, box[1] + 1, box[2] - 3, box[1] + 1), "#d8ccc0")
    return image


def water(frame: int | None) -> Image.Image:
    image, draw = blank()
    for x in range(SIDE):
        top = -1 if frame is None else round(4 + math.sin((x + frame * 4) * math.tau / SIDE))
        draw.line((x, top, x, SIDE), "#3fa7d6a8")
        draw.point((x, top), "#e4fbff")
    return image


def plant(petals: str | None, seed: int) -> Image.Image:
    image, draw = blank()
    chance = random.Random(seed)
    for x in range(2, 15, 5 if petals else 2):
        top, lean = 15 - chance.randrange(3, 8 if petals else 6), chance.randrange(-1, 2)
        draw.line((x, 15, x + lean, top), chance.choice(GRASS[1:4]))
        if petals:
            draw.ellipse((x + lean - 1, top - 1, x + lean + 1, top + 1), petals)
            draw.point((x + lean, top), "#ffe08a")
    return image


def tiles() -> Image.Image:
    slope = grow_grass(speckled(SOIL, PEBBLE, 20), lambda x: 15 - x)
    under_slope = speckled(SOIL, PEBBLE, 21)
    under_slope.alpha_composite(grow_grass(blank()[0], lambda x: -1 - x))
    listed = [earth(open_sides) for open_sides in range(16)]
    listed += [slope, under_slope, plank(), rubble(), speckled("#33253a", "#3e2d44", 3)]
    listed += [plant(None, 1), plant("#ff8fa3", 2), plant("#ffffff", 3)]
    listed += [water(frame) for frame in (0, 1, 2, 3, None)]
    listed += [speckled(SOIL, PEBBLE, seed) for seed in (30, 31, 32)]
    sheet, _ = blank(SIDE * COLUMNS, SIDE * len(listed) // COLUMNS)
    for i, tile in enumerate(listed):
        sheet.paste(tile, (i % COLUMNS * SIDE, i // COLUMNS * SIDE))
    return sheet


def tree() -> Image.Image:
    image, draw = blank(48, 64)
    draw.polygon([(21, 30), (27, 30), (27, 58), (31, 63), (17, 63), (21, 58)], "#5d3d3c")
    draw.line((22, 36, 22, 60), PEBBLE)
    for color, lift, shrink in (("#2f6650", 0, 0), ("#479158", 2, 2), ("#7cbf5c", 6, 7)):
        for x, y, radius in ((13, 28, 12), (35, 28, 12), (24, 17, 16), (24, 32, 11)):
            r = radius - shrink
            draw.ellipse((x - r - lift // 2, y - r - lift, x + r - lift // 2, y + r - lift), color)
    return image


def sky() -> Image.Image:
    image, draw = blank(320, 184)
    high, low = ImageColor.getrgb("#5f9fe0"), ImageColor.getrgb("#ffe9c4")
    for y in range(0, 184, 4):
        mixed = tuple(round(a + (b - a) * min(y / 140, 1)) for a, b in zip(high, low))
        draw.rectangle((0, y, 320, y + 3), mixed)
    for x, y, size in ((40, 44, 1.0), (170, 30, 0.7), (250, 60, 1.2)):
        for along, radius in ((-14, 6), (-4, 10), (8, 8), (17, 5)):
            middle, r = x + along * size, radius * size
            draw.pieslice((middle - r, y - r, middle + r, y + r), 180, 360, "#fff8f0")
    return image


def hills(color: str, seed: int, pines: int) -> Image.Image:
    image, draw = blank(256, 200)

    def ridge(x: int) -> float:
        turn = x * math.tau / 256
        return 44 + 14 * math.sin(turn + seed) + 8 * math.sin(3 * turn + 2 * seed)

    for x in range(256):
        draw.line((x, ridge(x), x, 200), color)
    chance = random.Random(seed)
    for _ in range(pines):
        x, height = chance.randrange(6, 250), chance.randrange(10, 20)
        draw.polygon([(x - 5, ridge(x) + 4), (x, ridge(x) - height), (x + 5, ridge(x) + 4)], color)
    return image


def mole() -> Image.Image:
    sheet, _ = blank(SIDE * 3)
    for frame, (stride, bob) in enumerate(((0, 0), (2, 1), (-1, 0))):
        image, draw = blank()
        draw.ellipse((2, 4 - bob, 13, 14 - bob), "#5a5278", "#241b2f")
        draw.ellipse((6, 9 - bob, 11, 13 - bob), "#9a8fb0")
        draw.pieslice((3, 1 - bob, 12, 10 - bob), 180, 360, "#ffc247", "#241b2f")
        draw.rectangle((11, 3 - bob, 12, 4 - bob), "#fffbe0")
        draw.rectangle((13, 8 - bob, 14, 9 - bob), "#ff8fa3")
        draw.point((10, 7 - bob), "#ffffff")
        for x in (4 - stride, 9 + stride):
            draw.rectangle((x, 14, x + 2, 15), "#ff8fa3")
        sheet.paste(image, (frame * SIDE, 0))
    return sheet


def gem() -> Image.Image:
    image, draw = blank(11, 10)
    draw.polygon([(2, 0), (8, 0), (10, 3), (5, 9), (0, 3)], "#d8d8d8", "#606078")
    draw.polygon([(3, 1), (7, 1), (8, 3), (2, 3)], "#ffffff")
    draw.polygon([(6, 4), (8, 4), (5, 8)], "#a8a8b8")
    return image


def wisp() -> Image.Image:
    image, draw = blank(13, 13)
    for inset, color in ((0, "#ffe08a30"), (2, "#ffe08a70"), (4, "#fffbe0")):
        draw.ellipse((inset, inset, 12 - inset, 12 - inset), color)
    return image


def main() -> None:
    images = {
        "maps/art/tiles": tiles(),
        "maps/art/tree": tree(),
        "maps/art/sky": sky(),
        "maps/art/far_hills": hills("#93b0cf", 1, 0),
        "maps/art/near_hills": hills("#78a99c", 4, 26),
        "images/mole": mole(),
        "images/gem": gem(),
        "images/wisp": wisp(),
    }
    for name, image in images.items():
        (GAME / name).parent.mkdir(parents=True, exist_ok=True)
        image.save(GAME / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
