#!/usr/bin/env python3
"""Draws the pictures, and makes the sound, of the game that `engine new` writes."""

import math
import random
import struct
import wave
from pathlib import Path

from PIL import Image, ImageDraw

STARTER = Path(__file__).resolve().parents[1] / "support/starter"
ZOOM = 4  # Pictures are drawn this much larger and shrunk, which smooths their edges.

Color = tuple[int, ...]
Point = tuple[float, float]

GRASS, GRASS_LIGHT, EARTH = (62, 168, 140), (126, 222, 164), (44, 38, 84)


class Picture:
    def __init__(self, width: int, height: int) -> None:
        self.image = Image.new("RGBA", (width * ZOOM, height * ZOOM))
        self.pen = ImageDraw.Draw(self.image)

    def box(self, x: float, y: float, w: float, h: float, color: Color, radius: float = 0) -> None:
        corners = [x * ZOOM, y * ZOOM, (x + w) * ZOOM - 1, (y + h) * ZOOM - 1]
        self.pen.rounded_rectangle(corners, radius * ZOOM, color)

    def oval(self, x: float, y: float, rx: float, ry: float, color: Color) -> None:
        self.pen.ellipse([side * ZOOM for side in (x - rx, y - ry, x + rx, y + ry)], color)

    def shape(self, points: list[Point], color: Color) -> None:
        self.pen.polygon([(x * ZOOM, y * ZOOM) for x, y in points], color)

    def save(self, name: str) -> None:
        self.image.reduce(ZOOM).save(STARTER / f"images/{name}.png", optimize=True)


def mix(a: Color, b: Color, share: float) -> Color:
    return tuple(round(p + (q - p) * min(max(share, 0), 1)) for p, q in zip(a, b))


def sky_at(y: float) -> Color:
    return mix(mix((24, 22, 64), (92, 58, 132), y / 230), (244, 140, 130), (y - 170) / 220)


def draw_meadow() -> None:
    picture, chance = Picture(800, 450), random.Random(4)
    for y in range(450):
        picture.box(0, y, 800, 1, sky_at(y))
    for _ in range(70):
        x, y, size = chance.uniform(0, 800), chance.uniform(0, 210), chance.uniform(0.5, 1.3)
        picture.oval(x, y, size, size, mix(sky_at(y), (255, 250, 235), 1 - y / 260))
    picture.oval(215, 112, 34, 34, (255, 240, 214))
    for x, y, size in ((204, 102, 7), (226, 122, 9), (228, 98, 4)):
        picture.oval(x, y, size, size, (240, 218, 200))
    hills = (
        (300, 34, 95, (140, 84, 140)),
        (335, 24, 70, (96, 62, 124)),
        (368, 14, 52, (64, 48, 104)),
    )
    for level, height, length, color in hills:
        ridge = [
            (x, level + height * (math.sin(x / length + level) + 0.4 * math.sin(x * 2.3 / length)))
            for x in range(0, 801, 2)
        ]
        picture.shape([*ridge, (800, 450), (0, 450)], color)
    picture.box(0, 395, 800, 55, EARTH)
    for x in range(0, 820, 20):
        picture.oval(x, 406, 12, 9, GRASS)
    picture.box(0, 395, 800, 11, GRASS)
    picture.box(0, 395, 800, 4, GRASS_LIGHT)
    picture.save("meadow")


def draw_ledge() -> None:
    picture = Picture(154, 36)
    picture.box(5, 4, 144, 31, EARTH, 15)
    for x in range(14, 150, 18):
        picture.oval(x, 12, 11, 8, GRASS)
    picture.box(1, 1, 152, 13, GRASS, 6)
    picture.box(3, 1, 148, 4, GRASS_LIGHT, 1.5)
    picture.save("ledge")


def draw_hero() -> None:
    picture, fur, ink = Picture(56, 62), (255, 244, 232), (44, 32, 72)
    for x in (18, 37):
        picture.oval(x, 15, 6, 14, fur)
        picture.oval(x, 14, 2.6, 8, (255, 170, 178))
        picture.oval(x + 1, 58, 8, 4, (226, 206, 214))
    picture.oval(28, 39, 25, 21, fur)
    for x in (26, 41):
        picture.oval(x, 36, 2.8, 4, ink)
        picture.oval(x + 0.8, 34.4, 1, 1.2, fur)
    for x in (19, 47):
        picture.oval(x, 43, 4, 2.6, (255, 186, 186))
    picture.oval(34, 42, 2.2, 1.5, (236, 110, 130))
    picture.save("hero")


def draw_star() -> None:
    picture = Picture(44, 44)
    for size, color in ((21, (255, 176, 56)), (16, (255, 228, 122))):
        turns = [(i * math.pi / 5, size * (0.52 if i % 2 else 1)) for i in range(10)]
        picture.shape([(22 + r * math.sin(a), 23 - r * math.cos(a)) for a, r in turns], color)
    picture.save("star")


def draw_glow() -> None:
    image = Image.new("RGBA", (32, 32))
    for x in range(32):
        for y in range(32):
            strength = max(0.0, 1 - math.hypot(x - 15.5, y - 15.5) / 16)
            image.putpixel((x, y), (255, 255, 255, round(255 * strength**1.2)))
    image.save(STARTER / "images/glow.png", optimize=True)


def make_chime() -> None:
    rate, seconds = 22050, 0.4

    def note(pitch: float, time: float) -> float:
        return math.sin(math.tau * pitch * time) * math.exp(-14 * time) * min(max(time * 400, 0), 1)

    times = (i / rate for i in range(int(rate * seconds)))
    samples = [round(9000 * (note(988, time) + note(1319, time - 0.07))) for time in times]
    with wave.open(str(STARTER / "audio/chime.wav"), "wb") as sound:
        sound.setparams((1, 2, rate, 0, "NONE", ""))
        sound.writeframes(struct.pack(f"<{len(samples)}h", *samples))


if __name__ == "__main__":
    for make in (draw_meadow, draw_ledge, draw_hero, draw_star, draw_glow, make_chime):
        make()
