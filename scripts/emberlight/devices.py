"""What changes the way through a level: ledges that come and go, jets, and the rising dark."""

import math
from random import Random

from colours import BONE, BRASS, FIRE, IRON, ROSE, TEAL, VIOLET, WOOD, Colour, faint, ramp
from pixels import Clip, Picture, digits, dither
from props import column, flame


def refill(turn: float, lit: bool) -> Picture:
    picture = Picture(16, 24)
    y = 11 + round(math.sin(turn * math.tau))
    paper = TEAL[1:] if lit else VIOLET[1:4]
    picture.ball(8, y, 6.5, 6, paper)
    for x in (4, 11):
        picture.rect(x, y - 3, 1, 6, paper[1])
    if lit:
        picture.stamp(6, y - 3, ".4.. .44. 4444 4444 .44.", digits(TEAL))
    for cap in (y - 7, y + 5):
        column(picture, 5, cap, 6, 2, BRASS[1:4])
    picture.line([(7, y + 7), (7 + math.cos(turn * math.tau), y + 10)], FIRE[1])
    return picture.outline()


def chime(turn: float, ringing: bool) -> Picture:
    picture = Picture(16, 24)
    y = 12 + round(math.sin(turn * math.tau))
    dark, middle, light, glint = ROSE[1:] if ringing else ROSE[:4]
    top, bottom, left, right = (8, y - 10), (8, y + 9), (3, y - 2), (13, y - 2)
    picture.polygon([top, right, bottom, left], dark)
    picture.polygon([top, right, (7, y), bottom, left], middle)
    picture.polygon([top, (7, y), left], light)
    picture.line([top, (7, y), bottom], glint)
    picture.outline()
    if ringing:
        for x in (1, 14):
            picture.rect(x, 20 - (turn + x / 9) % 1 * 18, 1, 2, ROSE[4])
    return picture


def ghost_ledge(solid: bool) -> Picture:
    picture = Picture(32, 8)
    edge = [(0, 0), (31, 0), (31, 4), (28, 7), (3, 7), (0, 4)]
    if not solid:
        picture.polygon(edge, faint(ROSE[2], 0.15))
        picture.line(edge + edge[:1], faint(ROSE[3], 0.8))
        return picture.paint(lambda x, y: faint(ROSE[2], 0) if x % 4 in (1, 2) else None)
    picture.polygon(edge, ROSE[2])
    for x in range(0, 32, 8):
        picture.polygon([(x, 1), (x + 7, 1), (x + 3, 5)], ROSE[3])
    return picture.rim(0, 1, ROSE[1]).rim(0, -1, ROSE[4])


def crumble(shake: int, fall: int) -> Picture:
    picture = Picture(32, 8)
    for i in range(4):
        stone, half = Picture(8, 8), 3 - fall
        y = (i + shake) % 2 if shake else fall * (1 + i % 2)
        stone.polygon(
            [
                (3 - half, y),
                (3 + half, y),
                (3 + half, y + half + 1),
                (3, y + half * 2),
                (3 - half, y + half),
            ],
            BONE[1],
        )
        stone.rim(0, 2, BONE[0]).rim(0, -1, BONE[2])
        picture.put(stone, i * 8)
    return picture.outline()


def jet(turn: float, height: int) -> Picture:
    picture, nozzle = Picture(16, 48), Picture(16, 48)
    if height:
        flame(picture, 8, 44, min(5.5, height / 2), height, turn)
    column(nozzle, 4, 43, 8, 3, IRON[1:])
    column(nozzle, 1, 46, 14, 2, BRASS[:4])
    return picture.put(nozzle.outline())


def bounce_mushroom(top: int) -> Picture:
    picture = Picture(24, 16)
    brim, width = min(14, top + 7), 8.5 + top / 4
    column(picture, 9, brim, 6, 16 - brim, BONE[:3])
    picture.ball(12, brim, width, brim - top, FIRE[:4], brim)
    picture.rect(14 - width, brim, round(width * 2) - 4, 1, WOOD[2])
    for x, y in ((-0.55, 0.4), (0, 0.7), (0.5, 0.35)):
        picture.oval(12 + x * width, brim - y * (brim - top), 1.6, 1.1, FIRE[4])
    return picture.outline()


def darkness() -> Picture:
    picture, rng = Picture(480, 96, "x"), Random(4)
    (black,) = ramp("0b0716")

    def haze(x: int, y: int) -> Colour | None:
        return faint(ROSE[0], 0.6) if y / 30 > dither(x, y) else None

    picture.paint(haze)
    for colour, level in ((ROSE[0], 25), (VIOLET[0], 31), (black, 40)):
        billows = Picture(480, 96, "x")
        for x in range(0, 480, 15):
            radius = rng.uniform(8, 15)
            billows.oval(x, level + rng.uniform(0, 5), radius, radius * 0.8, colour)
        billows.rect(0, level, 480, 96, colour)
        picture.put(billows.rim(0, -1, ROSE[1]) if level == 25 else billows)
    for x in range(20, 480, 53):
        picture.stamp(x, rng.randrange(42, 80), "e....e ee..ee", {"e": ROSE[2]})
    return picture


def sheets() -> dict[str, dict[str, Clip]]:
    turns = [i / 6 for i in range(6)]
    return {
        "refill": {
            "lit": Clip([refill(turn, True) for turn in turns], 150),
            "spent": Clip([refill(0, False)]),
        },
        "chime": {
            "off": Clip([chime(turn, False) for turn in turns], 200),
            "on": Clip([chime(turn, True) for turn in turns], 80),
        },
        "ghost_ledge": {"off": Clip([ghost_ledge(False)]), "on": Clip([ghost_ledge(True)])},
        "crumble": {
            "idle": Clip([crumble(0, 0)]),
            "shake": Clip([crumble(1, 0), crumble(2, 0)], 50),
            "gone": Clip([crumble(0, 1), crumble(0, 2), Picture(32, 8)], 80, once=True),
        },
        "jet": {
            "off": Clip([jet(0, 0)]),
            "warn": Clip([jet(turn, 7) for turn in turns], 50),
            "on": Clip([jet(turn, 42) for turn in turns], 50),
        },
        "bounce_mushroom": {
            "idle": Clip([bounce_mushroom(5)]),
            "bounce": Clip([bounce_mushroom(top) for top in (10, 1, 2, 7, 4, 5)], 50, once=True),
        },
    }


def pictures() -> dict[str, Picture]:
    return {"darkness": darkness()}
