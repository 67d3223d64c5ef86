"""The small things that grow, hang and burn in each level. Each is one tile."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from colours import (
    BONE,
    BRASS,
    CRIMSON,
    FIRE,
    IRON,
    LEAF,
    ROSE,
    SLATE,
    TEAL,
    VIOLET,
    WOOD,
    Colour,
    Ramp,
)
from pixels import Picture, Point, cog, digits
from props import column, flame
from terrain import TILE


@dataclass
class Decorations:
    floor: list[Picture]  # Four small, then four large.
    ceiling: list[Picture]
    torch: Callable[[float], Picture]  # These two take a phase in turns.
    lively: Callable[[float], Picture]


def tile() -> Picture:
    return Picture(TILE, TILE)


def standing(art: str, colours: Ramp, **more: Colour) -> Picture:
    picture, rows = tile(), art.split()
    picture.stamp((TILE - len(rows[0])) // 2, TILE - len(rows), art, digits(colours) | more)
    return picture


def grass(*blades: tuple[int, int, int]) -> Picture:
    """Each blade is a column, a height and a lean."""
    picture = tile()
    for x, height, lean in blades:
        picture.line([(x, 15), (x, 16 - height / 2), (x + lean, 16 - height)], LEAF[2 + x % 2])
        picture.dot(x + lean, 16 - height, LEAF[4])
    return picture


def flower(petals: Ramp, lean: int, height: int) -> Picture:
    picture = grass((8, height, lean), (6, 3, -1), (11, 4, 1))
    picture.stamp(7 + lean, 14 - height, ".3. 343 .2.", digits(petals))
    return picture


def heap(colours: Ramp, *lumps: tuple[float, float, float]) -> Picture:
    picture = tile()
    for x, y, radius in lumps:
        picture.ball(x, y, radius, radius * 0.9, colours)
    return picture


def mushrooms(cap: Ramp, *stalks: tuple[int, int, float]) -> Picture:
    picture = tile()
    for x, height, radius in stalks:
        column(picture, x - 1, 16 - height, 2, height, BONE[:3])
        picture.ball(x, 17 - height, radius, radius, cap, 17 - height)
        picture.dot(x - 1, 18 - height - radius, BONE[3])
    return picture


def crystal(picture: Picture, foot: Point, tip: Point, half: float, colours: Ramp) -> None:
    """A prism with three steps of `colours`, from the middle of its foot to its point."""
    (x, y), (tip_x, tip_y) = foot, tip
    neck_x, neck_y = x + (tip_x - x) * 0.75, y + (tip_y - y) * 0.75
    left, right = (neck_x - half, neck_y), (neck_x + half, neck_y)
    picture.polygon([(x - half * 0.7, y), left, tip, right, (x + half * 0.7, y)], colours[0])
    picture.polygon([(x - half * 0.7, y), left, tip, (neck_x, neck_y), foot], colours[1])
    picture.polygon([left, tip, (neck_x, neck_y)], colours[2])


def crystals(colours: Ramp, height: int) -> Picture:
    picture = tile()
    crystal(picture, (6, 15), (2, 16 - height * 0.6), 1.5, colours)
    crystal(picture, (10, 15), (13, 16 - height * 0.7), 1.5, colours)
    crystal(picture, (8, 15), (7, 16 - height), 2, colours)
    return picture


def vines(colours: Ramp, *strands: tuple[int, int]) -> Picture:
    picture = tile()
    for x, length in strands:
        for y in range(length):
            sway = x + round(math.sin(y / 2.5 + x) * 0.8)
            picture.dot(sway, y, colours[1])
            if y % 3 == 1:
                picture.rect(sway - y % 2 * 2 + (1 - y % 2), y, 2, 1, colours[2 + (y > length / 2)])
    return picture


def stalactites(*points: tuple[int, int]) -> Picture:
    picture = tile()
    for x, length in points:
        picture.polygon([(x - 2, 0), (x + 2, 0), (x, length)], SLATE[2])
        picture.line([(x - 2, 0), (x, length)], SLATE[3])
    return picture


def chain(length: int = TILE) -> Picture:
    picture = tile()
    for y in range(0, length, 4):
        picture.stamp(6, y, ".3. 3.2 2.1 .2.", digits(IRON))
    return picture


def banner(cloth: Ramp) -> Picture:
    picture = tile()
    picture.polygon([(3, 0), (12, 0), (12, 15), (8, 12), (7, 12), (3, 15)], cloth[1])
    picture.rim(1, 0, cloth[0]).rim(0, 1, BRASS[2]).rect(2, 0, 12, 1, BRASS[2])
    picture.stamp(6, 3, ".3.. .33. 3333 3443 .33.", digits(BRASS))
    return picture


def crate() -> Picture:
    picture = tile()
    picture.rect(2, 4, 12, 12, WOOD[2])
    picture.rect(4, 6, 8, 8, WOOD[1])
    picture.line([(3, 14), (12, 5)], WOOD[2], 2)
    return picture.rim(0, -1, WOOD[3])


def barrel() -> Picture:
    picture = tile()
    for y in range(3, 16):
        half = 5 if 5 < y < 13 else 4
        column(picture, 8 - half, y, half * 2, 1, IRON[1:4] if y in (5, 13) else WOOD[1:4])
    return picture


def torch(turn: float) -> Picture:
    picture = standing("133321 .1221. ..21.. ..21.. .1221. ..1...", BRASS)
    flame(picture, 8, 9, 3.2, 9, turn)
    return picture


def small_cog(turn: float) -> Picture:
    picture = tile()
    cog(picture, (8, 12), 7, 8, turn * 2, BRASS[1])
    return picture.rim(0, -1, BRASS[2])


def forest() -> Decorations:
    bush = heap(LEAF[:4], (4, 13, 4), (12, 13, 4), (8, 10, 5))
    bush.stamp(4, 8, "...r.... ........ r......r ....r...", {"r": FIRE[1]})
    stump = ".3444443. .2344321. .3232211. .3222121. .3232121. 332221211 321222111"
    fence = """.3........3.... 332......332... 321......321... 333333333333333 221222222221222
               321......321... 333333333333333 221222222221222 321......321... 321......321..."""
    return Decorations(
        floor=[
            grass((2, 3, -1), (5, 5, 1), (10, 3, 0), (13, 4, 1)),
            grass((5, 4, -2), (7, 7, -1), (8, 5, 1), (11, 5, 2)),
            flower(ROSE, -1, 5),
            mushrooms(CRIMSON[1:], (6, 4, 3), (11, 2, 2)),
            bush,
            heap(VIOLET[2:], (7, 14, 6), (13, 15, 3)).rim(0, -1, LEAF[3]),
            standing(stump, WOOD),
            standing(fence, WOOD),
        ],
        ceiling=[
            vines(LEAF, (4, 9), (11, 14)),
            vines(LEAF, (3, 5), (8, 16), (13, 7)),
            vines(WOOD, (5, 7), (10, 10)),
            vines(LEAF, (3, 4), (7, 6), (12, 3)),
        ],
        torch=torch,
        lively=lambda turn: flower(FIRE, round(math.sin(turn * math.tau)), 9),
    )


def caves() -> Decorations:
    def pulsing(turn: float) -> Ramp:
        return TEAL[2:] if turn < 0.5 else (TEAL[2], TEAL[3], TEAL[3])

    def lamp_crystal(turn: float) -> Picture:
        picture = tile()
        y = round(math.sin(turn * math.tau))
        crystal(picture, (8, 8 + y), (8, 14 + y), 3, TEAL[1:4])
        crystal(picture, (8, 8 + y), (8, 1 + y), 3, pulsing(turn))
        return picture

    return Decorations(
        floor=[
            heap(SLATE[2:], (5, 15, 3), (11, 15.5, 2)),
            mushrooms(TEAL[2:], (5, 3, 2), (10, 5, 2.5)),
            crystals(ROSE[1:4], 6),
            mushrooms(ROSE[2:], (8, 3, 2.5)),
            mushrooms(ROSE[1:4], (12, 4, 3), (6, 9, 5)),
            heap(SLATE[2:5], (7, 13, 6), (13, 15, 3)),
            crystals(TEAL[1:4], 14),
            crystals(ROSE[1:4], 13),
        ],
        ceiling=[
            stalactites((4, 7), (10, 13)),
            stalactites((3, 4), (8, 8), (13, 5)),
            vines(TEAL, (4, 13), (11, 8)),
            vines(ROSE, (6, 7), (11, 11)),
        ],
        torch=lamp_crystal,
        lively=lambda turn: mushrooms(pulsing(turn), (3, 3, 2), (9, 8 + (0.2 < turn < 0.7), 4.5)),
    )


def tower() -> Decorations:
    candles = ".y..... .o..... .3...y. .3...o. 332..3. 332.332 332.332"
    books = ".rrrrrr.. .r33333.. ttttttttt t3333333. .bbbbbbb."
    pot = "..3332.. ...21... .333221. 34332211 33322211 .322211. ..2211.."
    hand_bell = chain(8)
    hand_bell.stamp(4, 8, "..332.. .34321. .34321. .33221. 3432211 ...1...", digits(BRASS))
    web = tile()
    for end in ((0, 13), (7, 9), (13, 0)):
        web.line([(0, 0), end], VIOLET[3])
    for reach in (5, 10):
        web.line([(0, reach), (reach * 0.45, reach * 0.55), (reach, 0)], VIOLET[4])
    return Decorations(
        floor=[
            standing(candles, BONE, y=FIRE[3], o=FIRE[1]),
            standing(books, BONE, r=CRIMSON[1], t=TEAL[1], b=WOOD[3]),
            standing(".3.2.... 33222... .2.1..32 32211.21", BRASS),
            heap(BONE[:2], (5, 15.5, 2.5), (10, 16, 2)),
            crate(),
            barrel(),
            standing(pot, BRASS),
            small_cog(0.1),
        ],
        ceiling=[hand_bell, banner(CRIMSON), banner(TEAL), web],
        torch=torch,
        lively=small_cog,
    )
