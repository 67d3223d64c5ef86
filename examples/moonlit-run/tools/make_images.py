"""Draws the game's pixel art, and packs the fox into a trimmed sheet in Aseprite's format.

Usage: python3 examples/moonlit-run/tools/make_images.py
Needs Pillow: scripts/install-packages assets
"""

import json
import math
import random
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw

IMAGES = Path(__file__).resolve().parents[1] / "images"
FUR, SHADE, CREAM, INK = "#f08a3c", "#b8542c", "#fff0dc", "#3a1e2c"
FOX_SIZE = (40, 26)


def blank(width: int, height: int) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("RGBA", (width, height))
    return image, ImageDraw.Draw(image)


def sky() -> Image.Image:
    image, draw = blank(320, 180)
    for y in range(180):
        glow = (y // 6 / 24) ** 2
        draw.line((0, y, 320, y), (int(14 + 110 * glow), int(14 + 62 * glow), int(46 + 84 * glow)))
    for _ in range(110):
        light = random.randint(90, 230)
        draw.point((random.randrange(320), random.random() ** 1.5 * 110), (light, light, 255))
    for radius, opacity in ((34, 8), (27, 14), (21, 26), (16, 255)):
        halo, halo_draw = blank(320, 180)
        box = (268 - radius, 42 - radius, 268 + radius, 42 + radius)
        halo_draw.ellipse(box, (244, 240, 220, opacity))
        image.alpha_composite(halo)
    for x, y, size in ((259, 35, 5), (271, 45, 7), (263, 50, 3), (274, 33, 3)):
        draw.ellipse((x, y, x + size, y + size), "#dcd6c4")
    return image


def ridge() -> Image.Image:
    """White, like the pines and reeds, for a sprite to tint."""
    image, draw = blank(256, 84)
    for x in range(256):
        turn = x / 256 * math.pi
        top = 8 + 26 * abs(math.sin(2 * turn)) + 14 * abs(math.sin(5 * turn + 1))
        draw.line((x, top, x, 84), "#dcdcdc")
        draw.line((x, top, x, top + 2 + 2 * math.sin(22 * turn)), "white")
    return image


def pines() -> Image.Image:
    image, draw = blank(192, 60)
    draw.rectangle((0, 48, 192, 60), "white")
    for place in range(0, 192, 12):
        x, top = place + random.randint(-4, 4), random.randint(2, 30)
        for y in range(top, 50):
            half = (y - top) // 6 + (y - top) % 6 // 2
            for wrap in (-192, 0, 192):
                draw.line((x + wrap - half, y, x + wrap + half, y), "white")
    return image


def ground() -> Image.Image:
    image, draw = blank(96, 40)
    draw.rectangle((0, 3, 96, 40), "#241c38")
    for _ in range(26):
        x, y = random.randrange(92), random.randint(13, 38)
        draw.rectangle((x, y, x + random.randint(1, 3), y + random.randint(0, 1)), "#382c50")
    for x in range(96):
        draw.line((x, 3, x, random.randint(7, 11)), "#1e4a50")
        draw.line((x, random.choice((0, 2, 3, 3, 3)), x, random.randint(4, 6)), "#3c8c74")
    return image


def reeds() -> Image.Image:
    image, draw = blank(160, 26)
    for _ in range(70):
        x = random.choice((20, 36, 96, 136)) + random.gauss(0, 6)
        tip = (x + random.randint(-4, 4), random.randint(2, 20))
        draw.polygon([(x - 1, 26), tip, (x + 1, 26)], "white")
    return image


def mushrooms() -> Image.Image:
    image, draw = blank(16, 12)
    for x, top, half in ((5, 0, 5), (12, 5, 3)):
        draw.rectangle((x - 1, top + 2, x, 12), "#b4d4e4")
        draw.pieslice((x - half, top, x + half, top + 2 * half - 1), 180, 360, "#40b8e0")
        draw.point([(x - 1, top + 1), (x + 2, top + 2)], "white")
    return image


def glow() -> Image.Image:
    image, draw = blank(40, 40)
    for y in range(40):
        for x in range(40):
            strength = max(1 - math.hypot(x - 19.5, y - 19.5) / 20, 0)
            draw.point((x, y), (255, 255, 255, round(255 * strength**1.6)))
    return image


def star() -> Image.Image:
    """A strip of four cells, turning from face on to edge on."""
    image, draw = blank(52, 13)
    for cell, width in enumerate((1, 0.8, 0.5, 0.2)):
        for size, colour in ((6.4, "#ffc440"), (3.2, "#fff6c8")):
            rays = [(i * math.pi / 5, size * (0.45 if i % 2 else 1)) for i in range(10)]
            outline = [(width * r * math.sin(a), -r * math.cos(a)) for a, r in rays]
            draw.polygon([(cell * 13 + round(6 + x), round(6.4 + y)) for x, y in outline], colour)
    return image


class Pose(NamedTuple):
    milliseconds: int
    bob: int = 0
    tail: int = 0
    front: float = 0  # How far each pair of feet is ahead, in pixels.
    back: float = 0
    blink: bool = False


def fox(pose: Pose) -> Image.Image:
    image, draw = blank(*FOX_SIZE)
    y = 13 + pose.bob

    def legs(shift: int, colour: str) -> None:
        for hip, ahead in ((15, pose.back), (23, pose.front)):
            foot = (hip + shift + ahead, 25 - abs(ahead) // 2)
            draw.line([(hip + shift, y + 5), foot], colour, 2)
            draw.line([foot, (foot[0] + 1, foot[1])], INK, 2)

    legs(2, SHADE)
    tip = y - 3 + pose.tail
    draw.polygon([(14, y + 1), (8, tip - 1), (2, tip), (5, tip + 6), (13, y + 5)], FUR)
    draw.polygon([(5, tip - 1), (1, tip), (3, tip + 4), (6, tip + 2)], CREAM)
    draw.ellipse((12, y, 27, y + 8), FUR)
    draw.line((17, y + 8, 22, y + 8), SHADE)
    legs(0, FUR)
    draw.ellipse((23, y + 1, 28, y + 6), CREAM)
    for x, colour in ((28, SHADE), (23, FUR)):
        draw.polygon([(x, y - 4), (x + 1, y - 10), (x + 4, y - 5)], colour)
        draw.line((x + 1, y - 10, x + 1, y - 8), INK)
    draw.ellipse((22, y - 6, 32, y + 2), FUR)
    draw.polygon([(31, y - 3), (35, y - 1), (30, y)], FUR)
    draw.polygon([(25, y), (35, y), (30, y + 2), (26, y + 2)], CREAM)
    draw.point([(35, y - 1), (36, y - 1), (29, y - 2)], INK)
    draw.point((28, y - 2) if pose.blink else (29, y - 3), INK)
    return image


def stride(step: int) -> Pose:
    swing = math.cos(step * math.pi / 3)
    return Pose(60, -(step % 6 < 3), round(2 + 1.5 * swing), 4 * swing, -4 * swing)


FOX_TAGS: list[tuple[dict[str, str], list[Pose]]] = [
    ({"name": "idle"}, [Pose(700), Pose(600, 1, 1), Pose(500), Pose(110, blink=True)]),
    ({"name": "run"}, [stride(step) for step in range(6)]),
    ({"name": "leap"}, [Pose(100, -1, 4, 5, -5)]),
    ({"name": "fall"}, [Pose(100, -1, -3, 2, -2)]),
    (
        {"name": "wag", "direction": "pingpong", "repeat": "4"},
        [Pose(70, tail=tail) for tail in (0, -2, -4)],
    ),
]


def write_fox() -> None:
    frames: dict[str, object] = {}
    tags = []
    sheet, _ = blank(FOX_SIZE[0] * sum(len(poses) for _, poses in FOX_TAGS), FOX_SIZE[1])
    x = 0
    for tag, poses in FOX_TAGS:
        first = len(frames)
        tags.append({"direction": "forward", **tag, "from": first, "to": first + len(poses) - 1})
        for pose in poses:
            picture = fox(pose)
            box = picture.getbbox()
            size = {"w": box[2] - box[0], "h": box[3] - box[1]}
            sheet.paste(picture.crop(box), (x, 0))
            frames[f"fox {len(frames)}.aseprite"] = {
                "frame": {"x": x, "y": 0, **size},
                "trimmed": True,
                "spriteSourceSize": {"x": box[0], "y": box[1], **size},
                "sourceSize": {"w": FOX_SIZE[0], "h": FOX_SIZE[1]},
                "duration": pose.milliseconds,
            }
            x += size["w"] + 1
    sheet.crop((0, 0, x, FOX_SIZE[1])).save(IMAGES / "fox.png", optimize=True)
    data = {"frames": frames, "meta": {"image": "fox.png", "frameTags": tags}}
    (IMAGES / "fox.json").write_text(json.dumps(data, indent=1) + "\n", encoding="utf-8")


def main() -> None:
    random.seed(7)
    IMAGES.mkdir(exist_ok=True)
    for draw in (sky, ridge, pines, ground, reeds, mushrooms, glow, star):
        draw().save(IMAGES / f"{draw.__name__}.png", optimize=True)
    write_fox()


if __name__ == "__main__":
    main()
