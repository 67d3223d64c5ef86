"""Ground and wall tiles: stones that are bright beside the air, and sink into the dark within."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from colours import CLEAR, INK, Colour, Ramp, mix
from pixels import Picture, Point

TILE = 16
TOP, RIGHT, BOTTOM, LEFT = 1, 2, 4, 8
# In the order of their bits in a mask of open diagonals.
CORNERS = ((0, 0), (TILE, 0), (TILE, TILE), (0, TILE))

# The middle of the stone that holds a pixel, or None in a joint, for a variant of the pattern.
Pattern = Callable[[int, int, int], Point | None]


def repeated(*middles: Point) -> list[Point]:
    """Points of a tile, and their twins in the tiles around it."""
    steps = (-TILE, 0, TILE)
    return [(x + dx, y + dy) for x, y in middles for dx in steps for dy in steps]


@cache
def cobbles(x: int, y: int, variant: int) -> Point | None:
    middles = repeated((2, 3), (10, 1), (14, 9), (3, 12), (8, 8) if variant else (9, 12))
    near = sorted((math.hypot(x - mx, (y - my) * 1.15), (mx, my)) for mx, my in middles)
    return near[0][1] if near[1][0] - near[0][0] > 0.9 and near[0][0] < 4.8 else None


@cache
def shards(x: int, y: int, variant: int) -> Point | None:
    middles = repeated((3, 3), (12, 6), (6, 10) if variant else (5, 12))
    near = sorted((abs(x - mx) * 0.8 + abs(y - my), (mx, my)) for mx, my in middles)
    return near[0][1] if near[1][0] - near[0][0] > 1 else None


def bricks(x: int, y: int, variant: int) -> Point | None:
    course = y // 8
    length = 8 if variant and course % 2 == 0 else 16
    along = (x + course % 2 * 8) % length
    return None if y % 8 == 7 or along == length - 1 else (x - along + length / 2, course * 8 + 3)


@dataclass(frozen=True)
class Ground:
    stone: Ramp
    pattern: Pattern
    cover: Ramp  # What lies on top.
    fringe: str  # How deep that is, in each column.
    rough: bool


def stone_step(pattern: Pattern, x: int, y: int, variant: int) -> int:
    """1 on a stone's upper edge and -1 on its lower."""
    if not pattern(x, y - 1, variant):
        return 1
    return 0 if pattern(x, y + 1, variant) and pattern(x + 1, y, variant) else -1


def ground_tile(ground: Ground, sides: int, diagonals: int, variant: int) -> Picture:
    """`sides` and `diagonals` are masks of the neighbours that are air."""

    def depth(x: float, y: float) -> float:
        across = {TOP: y - 3, RIGHT: 15 - x, BOTTOM: 17 - y, LEFT: x}
        reach = [distance for side, distance in across.items() if sides & side]
        reach += [math.dist((x, y), at) for i, at in enumerate(CORNERS) if diagonals >> i & 1]
        return min(reach, default=99)

    def is_air(x: int, y: int) -> bool:
        left, top = x if sides & LEFT else 99, y if sides & TOP else 99
        right, bottom = 15 - x if sides & RIGHT else 99, 15 - y if sides & BOTTOM else 99
        across, down = min(left, right), min(top, bottom)
        chipped = ground.rough and 0 in (across, bottom) and top > 4
        if chipped and not ground.pattern(x, y, variant):
            return True
        return min(across, down) < 0 or across + down < (2 if ground.rough else 1)

    def colour_at(x: int, y: int) -> Colour:
        if is_air(x, y):
            return CLEAR
        edge = is_air(x - 1, y) or is_air(x + 1, y) or is_air(x, y + 1)
        if sides & TOP:
            hang = int(ground.fringe[(x + variant * 5) % TILE])
            if y < hang:
                return ground.cover[1 if edge else 4 if y == 0 else 3 if y < hang - 2 else 2]
            if y <= hang + 1:
                return ground.cover[0] if y == hang else ground.stone[1]
        if edge:
            return INK
        middle = ground.pattern(x, y, variant)
        if not middle:
            return ground.stone[1 if depth(x, y) < 7 else 0]
        deep = depth(*middle)
        if deep > 11:
            return mix(ground.stone[0], ground.stone[1], 0.7)
        level = 4 if deep < 4 else 3 if deep < 7.5 else 2
        return ground.stone[level + stone_step(ground.pattern, x, y, variant)]

    return Picture(TILE, TILE).paint(colour_at)


def buried_tile(ground: Ground, variant: int) -> Picture:
    """Deep ground, in which a stone or two catch the light."""
    picture = ground_tile(ground, 0, 0, variant)

    def colour_at(x: int, y: int) -> Colour | None:
        middle = ground.pattern(x, y, variant)
        if middle and 3 <= middle[0] <= 11 and 3 <= middle[1] <= 12:
            return ground.stone[2 if stone_step(ground.pattern, x, y, variant) > 0 else 1]
        return None

    return picture.paint(colour_at)


def wall_tile(ground: Ground, tint: Colour, variant: int) -> Picture:
    """Flat and hazy, so that nobody takes it for ground."""

    def colour_at(x: int, y: int) -> Colour:
        inside = ground.pattern(x, y, variant)
        light = 0.6 + 0.25 * stone_step(ground.pattern, x, y, variant) if inside else 0.1
        return mix(mix(ground.stone[1], ground.stone[3], light * 0.7), tint, 0.55)

    return Picture(TILE, TILE).paint(colour_at)
