"""Draws the game's images with the shared canvas.

Usage: python3 examples/rhythm/tools/make_images.py
Needs Pillow and DejaVu Sans: scripts/install-packages build assets
"""

import math
import sys
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw, ImageFont

GAME = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(GAME.parents[1] / "scripts" / "media"))

from canvas import SUPERSAMPLING, Canvas, Point, Shape, place
from palette import WHITE, Colour, mix

# In pixels. lib/road.lua has the same figures.
WIDTH, HEIGHT, HORIZON, HIT_LINE, LANE_WIDTH = 960, 540, 220, 460, 124

DEEP, DUSK, ROAD = (12, 6, 38), (74, 20, 110), (10, 6, 30)
PINK, ORANGE, YELLOW, CYAN = (255, 62, 165), (255, 138, 76), (255, 232, 130), (70, 226, 255)


def box(canvas: Canvas, top: float, bottom: float) -> Shape:
    return canvas.shape().rounded(0, top, canvas.image.width, bottom, 0)


def neon(canvas: Canvas, shape: Shape, colour: Colour, opacity: float = 1) -> None:
    canvas.fill(shape, colour, 1.8 * opacity, blur=5)
    canvas.fill(shape, mix(colour, WHITE, 0.45), opacity)


def sky() -> Image.Image:
    canvas, rng = Canvas(WIDTH, HORIZON), Random(4)
    canvas.fill(box(canvas, 0, HORIZON), [(0, DEEP), (120, DUSK), (195, PINK), (HORIZON, ORANGE)])
    stars = canvas.shape()
    for _ in range(130):
        stars.disc(rng.uniform(0, WIDTH), 140 * rng.random() ** 1.6, rng.uniform(0.4, 1.1))
    canvas.fill(stars, WHITE, 0.8)
    return canvas.image


def sun() -> Image.Image:
    canvas = Canvas(400, 400)
    canvas.glow(200, 200, 200, PINK)
    disc = canvas.shape().disc(200, 200, 112)
    for stripe in range(6):
        top = 168 + stripe * 16
        disc.without(box(canvas, top, top + 2 + stripe * 1.2))
    canvas.fill(disc, [(95, YELLOW), (190, ORANGE), (260, PINK)])
    return canvas.image


def ridge(seed: int, height: float) -> list[Point]:
    """Peaks that sink toward the middle, to leave room for the sun."""
    rng = Random(seed)
    peaks = [
        (x, HORIZON - height * rng.uniform(0.4, 1) * min(1, max(0, abs(x - WIDTH / 2) - 80) / 260))
        for x in range(0, WIDTH + 1, 40)
    ]
    return [(0, HORIZON), *peaks, (WIDTH, HORIZON)]


def ray(lanes: float) -> list[Point]:
    """From the vanishing point to the screen's bottom, this many lanes from the road's middle."""
    spread = (HEIGHT - HORIZON) / (HIT_LINE - HORIZON)
    return [(WIDTH / 2, HORIZON), (WIDTH / 2 + lanes * LANE_WIDTH * spread, HEIGHT)]


def rays(canvas: Canvas, places: range, width: float) -> Shape:
    shape = canvas.shape()
    for lanes in places:
        shape.stroke(ray(lanes), width)
    return shape


def land() -> Image.Image:
    canvas = Canvas(WIDTH, HEIGHT)
    for seed, height, colour in ((2, 105, mix(DUSK, PINK, 0.12)), (7, 62, mix(DEEP, DUSK, 0.3))):
        outline = ridge(seed, height)
        canvas.fill(canvas.shape().polygon(outline), colour)
        neon(canvas, canvas.shape().stroke(outline[1:-1], 1.2), PINK, 0.45)
    canvas.fill(box(canvas, HORIZON, HEIGHT), [(HORIZON, DUSK), (380, DEEP)])
    neon(canvas, rays(canvas, range(-30, 31, 2), 1), PINK, 0.28)
    canvas.fill(canvas.shape().polygon(ray(-2) + ray(2)[1:]), [(HORIZON, DUSK), (330, ROAD)])
    canvas.fill(rays(canvas, range(-1, 2), 1.5), CYAN, 0.25)
    neon(canvas, rays(canvas, range(-2, 3, 4), 3), CYAN)
    neon(canvas, box(canvas, HORIZON - 1, HORIZON + 1), ORANGE)
    return canvas.image


def line() -> Image.Image:
    canvas = Canvas(WIDTH, 16)
    canvas.fill(box(canvas, 7, 9), WHITE, blur=2.5)
    canvas.fill(box(canvas, 7.5, 8.5), WHITE)
    return canvas.image


def arrow(canvas: Canvas) -> Shape:
    """Points up, in the middle of a note or a target."""
    head, shaft = [(-16, 1), (0, -16), (16, 1)], [(0, -14), (0, 18)]
    return canvas.shape().stroke(place(head, 64, 64), 9).stroke(place(shaft, 64, 64), 9)


def note() -> Image.Image:
    canvas = Canvas(128, 128)
    disc = canvas.shape().disc(64, 64, 36)
    canvas.fill(disc, WHITE, 0.9, blur=9)
    canvas.fill(disc, WHITE)
    canvas.fill(arrow(canvas), DEEP)
    return canvas.image


def ring(canvas: Canvas) -> Shape:
    return canvas.shape().disc(64, 64, 42).without(canvas.shape().disc(64, 64, 39))


def target() -> Image.Image:
    canvas = Canvas(128, 128)
    canvas.fill(canvas.shape().disc(64, 64, 41), ROAD, 0.85)
    neon(canvas, ring(canvas), WHITE)
    canvas.fill(arrow(canvas), WHITE, 0.35)
    return canvas.image


def burst() -> Image.Image:
    canvas = Canvas(128, 128)
    canvas.glow(64, 64, 64, WHITE)
    sparks = ring(canvas)
    for degrees in range(0, 360, 30):
        sparks.stroke(place([(47, 0), (54, 0)], 64, 64, degrees), 2)
    neon(canvas, sparks, WHITE)
    return canvas.image


def panel(width: int, height: int, paint: Colour, edge: Colour) -> Image.Image:
    canvas = Canvas(width + 32, height + 32)
    outer = canvas.shape().rounded(16, 16, width + 16, height + 16, 14)
    inner = canvas.shape().rounded(18, 18, width + 14, height + 14, 12)
    canvas.fill(inner, paint, 0.93)
    neon(canvas, outer.without(inner), edge)
    return canvas.image


def lettering(text: str, size: int, top: Colour, bottom: Colour) -> Image.Image:
    font = ImageFont.truetype("DejaVuSans-Bold.ttf", size * SUPERSAMPLING)
    canvas = Canvas(2 * math.ceil(font.getlength(text) / SUPERSAMPLING / 2 + size), 2 * size)
    shape = canvas.shape()
    width, height = shape.mask.size
    ImageDraw.Draw(shape.mask).text((width / 2, height / 2), text, 255, font, "mm")
    slant = (1, 0.22, -0.11 * height, 0, 1, 0)
    shape.mask = shape.mask.transform((width, height), Image.AFFINE, slant, Image.BILINEAR)
    canvas.fill(shape, bottom, 1.3, blur=size / 6)
    canvas.outline(shape, DEEP, size / 14)
    canvas.fill(shape, [(0.7 * size, top), (1.35 * size, bottom)])
    return canvas.image


def main() -> None:
    images = {draw.__name__: draw() for draw in (sky, sun, land, line, note, target, burst)}
    images |= {
        "panel": panel(700, 400, DEEP, PINK),
        "small_panel": panel(300, 156, DEEP, PINK),
        "cursor": panel(268, 38, DUSK, CYAN),
        "wide_cursor": panel(660, 38, DUSK, CYAN),
        "logo": lettering("AFTERGLOW", 88, WHITE, CYAN),
        "perfect": lettering("PERFECT", 36, WHITE, CYAN),
        "good": lettering("GOOD", 36, WHITE, YELLOW),
        "miss": lettering("MISS", 36, mix(WHITE, PINK, 0.5), PINK),
        "go": lettering("GO!", 72, WHITE, CYAN),
    }
    images |= {f"count{count}": lettering(str(count), 72, WHITE, CYAN) for count in (1, 2, 3)}
    images |= {f"rank_{rank.lower()}": lettering(rank, 150, YELLOW, PINK) for rank in "SABC"}
    for name, image in images.items():
        image.save(GAME / "images" / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
