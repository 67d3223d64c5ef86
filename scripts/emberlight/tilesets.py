"""The three Tiled tilesets. They share one layout, so a level can change its look by its tileset.

 0-15  ground, by the sum of its sides that are open: top 1, right 2, bottom 4, left 8
16-31  a variant of each
32-47  enclosed ground, by its open diagonals: 1, 2, 4, 8, clockwise from the top left
48-55  one-way platforms (left, middle, right, single), spikes (floor, ceiling, left, right)
56-63  back walls, a torch
64-78  decorations for floors and for ceilings, a post, a chain, false ground
80-91  a deadly pool's surface and its depths, a moving decoration
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from PIL.Image import Transpose

import decorations
from decorations import Decorations, tile

from colours import (
    ACID, BRASS, CRIMSON, EARTH, FIRE, IRON, LEAF, SANDSTONE, SLATE, TEAL, VIOLET, WOOD,
    Ramp, faint, mix,
)  # fmt: skip
from pixels import Picture, digits
from props import column
from terrain import TILE, Ground, bricks, buried_tile, cobbles, ground_tile, shards, wall_tile

COLUMNS, COUNT = 16, 96
ONE_WAY, SPIKES, WALL, TORCH, POOL, DEPTHS, LIVELY = 48, 52, 56, 60, 80, 84, 88


@dataclass
class Theme:
    ground: Ground
    pool: Ramp
    decorations: Callable[[], Decorations]


TURF = Ground(EARTH, cobbles, LEAF, "4565445764345654", rough=True)
ROCK = Ground(SLATE, shards, TEAL[:4] + TEAL[3:4], "2233422233532223", rough=True)
BRICKWORK = Ground(SANDSTONE, bricks, BRASS, "4444444444444444", rough=False)
THEMES = {
    "forest": Theme(TURF, TEAL, decorations.forest),
    "caves": Theme(ROCK, ACID, decorations.caves),
    "tower": Theme(BRICKWORK, FIRE, decorations.tower),
}


def plank(colours: Ramp, left_end: bool, right_end: bool) -> Picture:
    picture = tile()
    for y, step in enumerate((4, 3, 3, 2, 0)):
        inset = int(y in (0, 4))
        left, right = inset * left_end, TILE - inset * right_end
        picture.rect(left, y, right - left, 1, colours[step])
    picture.stamp(0, 1, "..0....22......1 ...22......22..1", digits(colours))
    for x, wanted in ((2, left_end), (11, right_end)):
        if wanted:
            picture.stamp(x, 0, "343 232 232 121 121 010 .0.", digits(IRON))
    return picture


def spikes() -> Picture:
    picture = tile()
    art = "..r.. ..r.. ..4.. .r4r. .432. .432. 44321 43221 11111"
    for x in (0, 5, 10):
        picture.stamp(x + 1, 7, art, digits(IRON) | {"r": CRIMSON[3]})
    return picture.outline()


def pool(colours: Ramp, turn: float | None) -> Picture:
    """The surface at a phase, or with None the depths."""
    picture = tile()
    picture.rect(0, 8, TILE, 8, colours[1])
    if turn is None:
        picture.rect(0, 0, TILE, 8, colours[1])
        picture.stamp(3, 4, "22....... ......... ......... ......... ........2", digits(colours))
        return picture
    for x in range(TILE):
        top = round(4 + 1.2 * math.sin((x / TILE + turn) * math.tau))
        for y, height, colour in (
            (-2, 2, faint(colours[3], 0.2)),
            (0, 1, colours[4]),
            (1, 1, colours[3]),
        ):
            picture.rect(x, top + y, 1, height, colour)
        picture.rect(x, top + 2, 1, 4, colours[2])
    picture.dot(5, 15 - turn * 8, colours[3])
    return picture


def tiles(theme: Theme) -> dict[int, Picture]:
    ground, extras = theme.ground, theme.decorations()
    turns = [i / 4 for i in range(4)]
    walls = [wall_tile(ground, VIOLET[2], variant) for variant in (0, 1, 0, 1)]
    walls[2].stamp(5, 4, "1.... .1... .11.. ...1. ...11", digits(ground.stone))
    if ground.rough:
        walls[3].stamp(5, 5, ".2.... 232... .1...2 ....21", digits(theme.pool))
    else:
        walls[3].stamp(
            5,
            2,
            "..00.. .0330. " + "023320 " * 3 + "000000 " + "012210 " * 4 + "555555",
            digits(VIOLET),
        )
    buried = [buried_tile(ground, 0), buried_tile(ground, 1)]
    if ground.rough:
        glint = mix(ground.stone[1], ground.cover[2], 0.35)
        buried[0].stamp(2, 1, "g......... .......... .......... .........g", {"g": glint})
    post, up = tile(), spikes()
    column(post, 6, 0, 4, TILE, WOOD[:3])
    turned = (Transpose.FLIP_TOP_BOTTOM, Transpose.ROTATE_270, Transpose.ROTATE_90)
    runs = {
        0: [buried[0]] + [ground_tile(ground, i, 0, 0) for i in range(1, 16)],
        16: [buried[1]] + [ground_tile(ground, i, 0, 1) for i in range(1, 16)],
        32: [ground_tile(ground, 0, i, 0) for i in range(16)],
        ONE_WAY: [plank(WOOD, *ends) for ends in ((1, 0), (0, 0), (0, 1), (1, 1))],
        SPIKES: [up] + [up.transposed(method) for method in turned],
        WALL: walls,
        TORCH: [extras.torch(turn) for turn in turns],
        64: extras.floor + extras.ceiling + [post, decorations.chain(), buried[1]],
        POOL: [pool(theme.pool, turn) for turn in (*turns, None)],
        LIVELY: [extras.lively(turn) for turn in turns],
    }
    return {i: picture for first, run in runs.items() for i, picture in enumerate(run, first)}


def tile_elements() -> list[str]:
    def flag(name: str) -> str:
        return f'<properties><property name="{name}" type="bool" value="true"/></properties>'

    def animation(first: int, milliseconds: int) -> str:
        frames = (f'<frame tileid="{first + i}" duration="{milliseconds}"/>' for i in range(4))
        return f"<animation>{''.join(frames)}</animation>"

    ledge = '<objectgroup><object id="1" width="16" height="5"/></objectgroup>'
    return [
        *(f'<tile id="{i}">{flag("solid")}</tile>' for i in range(ONE_WAY)),
        *(f'<tile id="{i}">{flag("one_way")}{ledge}</tile>' for i in range(ONE_WAY, SPIKES)),
        *(f'<tile id="{i}" type="Spikes"/>' for i in range(SPIKES, WALL)),
        f'<tile id="{TORCH}" type="Torch">{animation(TORCH, 120)}</tile>',
        f'<tile id="{POOL}" type="Spikes">{animation(POOL, 180)}</tile>',
        f'<tile id="{DEPTHS}" type="Spikes"/>',
        f'<tile id="{LIVELY}">{animation(LIVELY, 250)}</tile>',
    ]


def save_all(game: Path) -> None:
    width, height = COLUMNS * TILE, COUNT // COLUMNS * TILE
    for name, theme in THEMES.items():
        sheet = Picture(width, height)
        for i, picture in tiles(theme).items():
            sheet.put(picture, i % COLUMNS * TILE, i // COLUMNS * TILE)
        sheet.save(game / "images" / f"tiles_{name}.png")
        lines = [
            '<?xml version="1.0" encoding="UTF-8"?>',
            f'<tileset version="1.8" name="{name}" tilewidth="{TILE}" tileheight="{TILE}"'
            f' tilecount="{COUNT}" columns="{COLUMNS}">',
            f' <image source="../images/tiles_{name}.png" width="{width}" height="{height}"/>',
            *(f" {element}" for element in tile_elements()),
            "</tileset>\n",
        ]
        (game / "maps" / f"{name}.tsx").write_text("\n".join(lines))
