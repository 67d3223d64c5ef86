"""Draws the gallery's images with the shared canvas.

Usage: python3 examples/particle-gallery/tools/make_images.py
Needs Pillow: scripts/install-packages assets
"""

import math
import random
import sys
from collections.abc import Callable
from pathlib import Path

from PIL import Image

GAME = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(GAME.parents[1] / "scripts" / "media"))

from canvas import Canvas, Point, Shape, arc, place
from palette import WHITE, Colour, mix

WIDTH, HEIGHT = 960, 540
GROUND = 452  # Where the props stand, in pixels from the top.
CAMPFIRE, FOUNTAIN, WHEEL, PORTAL = 130, 365, 595, 830  # In pixels from the left.

STONE = (92, 104, 146)
DARK_STONE = (40, 46, 80)
WOOD = (110, 66, 44)
DARK_WOOD = (44, 26, 28)


def particle(size: int, opacity: Callable[[float, float], float]) -> Image.Image:
    """White, for a system to tint. `opacity` takes x and y from -1 to 1."""
    steps = [(2 * i + 1) / size - 1 for i in range(size)]
    image = Image.new("RGBA", (size, size))
    image.putdata(
        [(*WHITE, round(255 * min(max(opacity(x, y), 0), 1))) for y in steps for x in steps]
    )
    return image


def falloff(x: float, y: float) -> float:
    return max(0, 1 - x * x - y * y)


def star(x: float, y: float) -> float:
    rays = max(0, 1 - math.sqrt(abs(x)) - math.sqrt(abs(y)) + 0.15)
    return (2.2 * rays + 0.3 * falloff(x, y) ** 4) * falloff(x, y)


def puff(x: float, y: float) -> float:
    lumps = math.sin(5 * x + 2 * math.sin(4 * y)) * math.sin(4 * y + 1 + 2 * math.sin(3 * x))
    return falloff(x, y) ** 2 * (0.75 + 0.25 * lumps)


def flame(x: float, y: float) -> float:
    return falloff(x / (0.62 + 0.3 * y), y) ** 1.6


def ridge(canvas: Canvas, base: float, height: float, seed: int) -> Shape:
    dice = random.Random(seed)
    waves = [(150 / 2.1**i, height / 2.1**i, dice.uniform(0, 6)) for i in range(5)]
    skyline = [
        (x, base + sum(size * abs(math.sin(x / length + shift)) for length, size, shift in waves))
        for x in range(0, WIDTH + 1, 4)
    ]
    return canvas.shape().polygon([*skyline, (WIDTH, HEIGHT), (0, HEIGHT)])


def pines(canvas: Canvas, base: float, height: float, count: int) -> Shape:
    dice = random.Random(count)
    shape = canvas.shape()
    for i in range(count):
        x, tall = (i + dice.uniform(-0.2, 1.2)) * WIDTH / count, height * dice.uniform(0.55, 1)
        for tier in range(1, 6):
            y, half = base - tall * (1 - tier / 5), tall * (0.03 + 0.04 * tier)
            shape.polygon([(x, max(y - tall * 0.4, base - tall)), (x + half, y), (x - half, y)])
    return shape


def paint_landscape(canvas: Canvas) -> None:
    everything = canvas.shape().rounded(0, 0, WIDTH, HEIGHT, 0)
    canvas.fill(everything, [(0, (5, 6, 20)), (200, (14, 18, 48)), (360, (42, 40, 88))])
    dice = random.Random(1)
    for opacity in (0.2, 0.35, 0.7):
        stars = canvas.shape()
        for _ in range(round(30 / opacity)):
            stars.disc(dice.uniform(0, WIDTH), dice.uniform(0, 300), dice.uniform(0.4, 0.9))
        canvas.fill(stars, (200, 212, 255), opacity)
    canvas.fill(ridge(canvas, 200, 75, 4), [(230, (50, 56, 104)), (370, (28, 30, 68))])
    canvas.fill(ridge(canvas, 290, 45, 9), [(300, (24, 28, 62)), (420, (22, 26, 58))])
    canvas.fill(pines(canvas, 424, 70, 70), [(350, (16, 20, 46)), (424, (18, 23, 50))])
    canvas.fill(pines(canvas, 434, 125, 17), (9, 13, 31))
    drifts = [(x, 420 + 5 * math.sin(x / 70) + 3 * math.sin(x / 31)) for x in range(0, 961, 8)]
    snow = canvas.shape().polygon([*drifts, (WIDTH, HEIGHT), (0, HEIGHT)])
    canvas.fill(snow, [(412, (56, 68, 116)), (470, (30, 37, 74)), (540, (10, 12, 30))])

    lights = {
        CAMPFIRE: (255, 140, 60),
        FOUNTAIN: (80, 180, 255),
        WHEEL: (255, 206, 120),
        PORTAL: (176, 100, 255),
    }
    for x, colour in lights.items():
        canvas.fill(canvas.shape().oval(x, GROUND, 84, 14), colour, 0.4, blur=14)


def paint_rock(canvas: Canvas, x: float, y: float, size: float, light: Colour) -> None:
    rock = canvas.shape().oval(x, y, size, size * 0.62, x * 7 % 30 - 15)
    canvas.fill(rock, [(y - size * 0.7, light), (y + size * 0.3, mix(DARK_STONE, DARK_WOOD, 0.5))])


def paint_campfire(canvas: Canvas) -> None:
    for x, y in arc(CAMPFIRE, GROUND, 48, 9, 180, 360)[::8]:
        paint_rock(canvas, x, y, 9, (214, 130, 84))
    canvas.fill(canvas.shape().oval(CAMPFIRE, GROUND + 1, 42, 8), (255, 96, 30), blur=3)
    for reach in (-34, 34, -14, 16):
        log = [(CAMPFIRE + reach, GROUND + 2), (CAMPFIRE - reach * 0.2, GROUND - 24)]
        canvas.fill(canvas.shape().stroke(log, 10), [(GROUND - 26, WOOD), (GROUND, DARK_WOOD)])
    for x, y in arc(CAMPFIRE, GROUND + 2, 50, 11, 0, 180)[::8]:
        paint_rock(canvas, x, y, 11, (186, 116, 88))


def paint_bowl(canvas: Canvas, y: float, radius: float, depth: float, wall: Shape) -> None:
    canvas.fill(wall, [(y, STONE), (y + depth, DARK_STONE)])
    canvas.fill(canvas.shape().oval(FOUNTAIN, y, radius, radius * 0.15), (150, 168, 210))
    water = canvas.shape().oval(FOUNTAIN, y, radius - 6, radius * 0.15 - 3)
    canvas.fill(water, [(y - 10, (24, 70, 140)), (y + 10, (70, 170, 235))])


def paint_fountain(canvas: Canvas) -> None:
    rim = GROUND - 14
    wall = [*arc(FOUNTAIN, rim, 92, 14, 180, 360), *arc(FOUNTAIN, GROUND + 2, 88, 14, 0, 180)]
    paint_bowl(canvas, rim, 92, 32, canvas.shape().polygon(wall))
    stem = canvas.shape().rounded(FOUNTAIN - 6, rim - 44, FOUNTAIN + 6, rim, 2)
    stem.oval(FOUNTAIN, rim - 1, 15, 5).oval(FOUNTAIN, rim - 18, 10, 7)
    canvas.fill(stem, [(rim - 34, DARK_STONE), (rim, STONE)])
    cup = canvas.shape().polygon(arc(FOUNTAIN, rim - 50, 34, 18, 0, 180))
    paint_bowl(canvas, rim - 50, 34, 20, cup)


def paint_post(canvas: Canvas) -> None:
    post = canvas.shape().stroke([(WHEEL, 335), (WHEEL, GROUND)], 7)
    for side in (-1, 1):
        post.stroke([(WHEEL, GROUND - 34), (WHEEL + side * 22, GROUND + 2)], 5)
    canvas.fill(post, [(335, (170, 112, 66)), (GROUND, mix(WOOD, DARK_WOOD, 0.5))])


def paint_portal(canvas: Canvas) -> None:
    centre = GROUND - 84
    canvas.fill(canvas.shape().disc(PORTAL, centre, 66), (10, 4, 28), 0.92)
    for half, top in ((62, GROUND - 5), (44, GROUND - 15)):
        step = canvas.shape().rounded(PORTAL - half, top, PORTAL + half, top + 13, 3)
        canvas.fill(step, [(top, (124, 106, 176)), (top + 9, DARK_STONE)])
    stones, runes = canvas.shape(), canvas.shape()
    rune: list[Point] = [(66, 0), (70, -3), (74, 0), (70, 3)]
    for angle in range(0, 360, 30):
        outer = arc(PORTAL, centre, 79, 79, angle - 14, angle + 14)
        stones.polygon(outer + arc(PORTAL, centre, 61, 61, angle + 14, angle - 14))
        runes.polygon(place(rune, PORTAL, centre, angle))
    canvas.fill(stones, [(centre - 80, (88, 86, 142)), (centre + 80, (48, 44, 90))])
    canvas.fill(runes, (190, 120, 255), 2, blur=3)
    canvas.fill(runes, (236, 214, 255))


def backdrop() -> Image.Image:
    canvas = Canvas(WIDTH, HEIGHT)
    for paint in (paint_landscape, paint_campfire, paint_fountain, paint_post, paint_portal):
        paint(canvas)
    return canvas.image.convert("RGB")


def wheel() -> Image.Image:
    canvas = Canvas(64, 64)
    rim = canvas.shape().disc(32, 32, 24).without(canvas.shape().disc(32, 32, 20))
    for angle in (0, 120, 240):
        rim.stroke(place([(0, 0), (22, 0)], 32, 32, angle), 3)
    canvas.fill(rim.disc(32, 32, 5), (196, 132, 76))
    for angle in (0, 120, 240):
        tube = canvas.shape().stroke(place([(25, 0), (25, 12)], 32, 32, angle), 6)
        canvas.fill(tube, (230, 70, 70))
    return canvas.image


def main() -> None:
    images = {
        "backdrop": backdrop(),
        "wheel": wheel(),
        "glow": particle(128, lambda x, y: falloff(x, y) ** 4),
        "spark": particle(16, lambda x, y: falloff(x, y) ** 8 + 0.35 * falloff(x, y) ** 2),
        "star": particle(24, star),
        "puff": particle(64, puff),
        "flame": particle(48, flame),
    }
    for name, image in images.items():
        image.save(GAME / "images" / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
