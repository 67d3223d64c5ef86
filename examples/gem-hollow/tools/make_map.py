"""Writes the map of Gem hollow and its tileset, as Tiled would, from a plan in letters."""

from collections.abc import Callable
from pathlib import Path

MAPS = Path(__file__).resolve().parents[1] / "maps"
SIDE = 16

# Earth #, slopes < >, planks =, rubble %, cave :, water ~, tree T, mole M, gem g, cave gem G.
PLAN = """\
................................................
................................................
................................................
.......................................g........
...............g......................===.......
..............===.........................T.....
...................g...............===...<###...
............===..............T..........<####..#
#..................===....<####>.......<#####.g#
#.T..M....T..............<######>..T..<#########
######>.<####~~~~~######%########%%#############
#############~~g~~######%#######::::::::########
########################=####:::::===:::::::####
##########::::#########::::%%::::::::::::G::####
#########::G:::%%::::::===:%%::G:::##===#####:##
#########:::::#####:::::::::###########::::%%G##
################################################
################################################""".splitlines()
WIDTH, HEIGHT = len(PLAN[0]), len(PLAN)

# Tile ids, in the order in which make_images.py draws them. The first 16 are earth.
SLOPE, UNDER_SLOPE, PLANK, RUBBLE, CAVE, TUFT, ROSE, DAISY, WAVES = range(17, 26)
DEEP_WATER, PLAIN_EARTH, TREE = 29, 30, 33
MIRRORED = 1 << 31
SURFACE_ROW = 10


def at(x: int, y: int) -> str:
    return PLAN[min(max(y, 0), HEIGHT - 1)][min(max(x, 0), WIDTH - 1)]


def ground(x: int, y: int) -> int:
    if at(x, y) != "#":
        return {"<": SLOPE, ">": SLOPE + MIRRORED, "=": PLANK, "%": RUBBLE}.get(at(x, y), 0)
    if at(x, y - 1) in "<>":
        return UNDER_SLOPE + MIRRORED * (at(x, y - 1) == ">")
    around = (at(x, y - 1), at(x + 1, y), at(x, y + 1), at(x - 1, y))
    open_sides = sum(1 << i for i, letter in enumerate(around) if letter not in "#<>")
    return 1 + open_sides if open_sides else PLAIN_EARTH + (x * x + y * 7) % 3


def caves(x: int, y: int) -> int:
    return CAVE if y >= SURFACE_ROW and at(x, y) not in "#.<>~g" else 0


def foreground(x: int, y: int) -> int:
    if y >= SURFACE_ROW and at(x, y) in "~g":
        return DEEP_WATER if y > SURFACE_ROW else WAVES
    is_lawn = at(x, y) in ".:T" and at(x, y + 1) == "#"
    return (TUFT, 0, ROSE, TUFT + MIRRORED, 0, DAISY, 0)[(x * 3 + y) % 7] if is_lawn else 0


def properties(*listed: tuple[str, str, object]) -> str:
    items = (
        f'<property name="{name}" type="{kind}" value="{value}"/>' for name, kind, value in listed
    )
    return f"<properties>{''.join(items)}</properties>"


def tile_layer(number: int, name: str, tile_at: Callable[[int, int], int], inner: str = "") -> str:
    rows = ",\n".join(",".join(str(tile_at(x, y)) for x in range(WIDTH)) for y in range(HEIGHT))
    head = f'<layer id="{number}" name="{name}" width="{WIDTH}" height="{HEIGHT}">'
    return f' {head}{inner}\n  <data encoding="csv">\n{rows}\n</data>\n </layer>'


def backdrop(number: int, name: str, top: int, across: float, down: float) -> str:
    place = f'offsety="{top}" parallaxx="{across}" parallaxy="{down}" repeatx="1"'
    image = f'<image source="art/{name}.png"/>'
    return f' <imagelayer id="{number}" name="{name}" {place}>{image}</imagelayer>'


def places(letters: str) -> list[tuple[int, int]]:
    return [
        (x * SIDE, y * SIDE) for y in range(HEIGHT) for x in range(WIDTH) if at(x, y) in letters
    ]


def trees() -> list[str]:
    return [
        f'  <object id="{100 + i}" gid="{TREE + i % 2 * MIRRORED}" '
        f'x="{x - SIDE}" y="{y + SIDE}" width="48" height="64"/>'
        for i, (x, y) in enumerate(places("T"))
    ]


def actors() -> list[str]:
    x, y = places("M")[0]
    listed = [
        ("Mole", x, y, properties(("speed", "float", 6))),
        ("Wisp", x + SIDE, y - SIDE, properties(("friend", "object", 1))),
    ]
    listed += [("Gem", *place, "") for place in places("g")]
    ruby = properties(("SpriteRenderer.color", "color", "#ffff6f91"))
    listed += [("Gem", *place, ruby) for place in places("G")]
    return [
        f'  <object id="{i + 1}" type="{kind}" x="{x + 3}" y="{y + 3}" '
        f'width="10" height="10">{inner}</object>'
        for i, (kind, x, y, inner) in enumerate(listed)
    ]


def level() -> list[str]:
    size = f'width="{WIDTH}" height="{HEIGHT}" tilewidth="{SIDE}" tileheight="{SIDE}"'
    right, bottom = WIDTH * SIDE, HEIGHT * SIDE
    return [
        f'<map version="1.8" orientation="orthogonal" {size} nextlayerid="10" nextobjectid="201">',
        " " + properties(("hint", "string", "Follow the wisp. Space jumps, X digs rubble")),
        ' <tileset firstgid="1" source="hollow.tsx"/>',
        f' <tileset firstgid="{TREE}" name="trees" tilewidth="48" tileheight="64" columns="0">',
        '  <tile id="0"><image source="art/tree.png" width="48" height="64"/></tile>',
        " </tileset>",
        backdrop(1, "sky", -92, 0.05, 0),
        backdrop(2, "far_hills", -28, 0.2, 0.15),
        backdrop(3, "near_hills", 24, 0.45, 0.4),
        tile_layer(4, "caves", caves),
        ' <objectgroup id="5" name="trees">',
        *trees(),
        " </objectgroup>",
        tile_layer(6, "ground", ground),
        ' <objectgroup id="7" name="actors">',
        *actors(),
        " </objectgroup>",
        f' <objectgroup id="8" name="fence">{properties(("solid", "bool", "true"))}',
        '  <object id="200" x="0" y="0">'
        f'<polyline points="0,{bottom} 0,0 {right},0 {right},{bottom}"/></object>',
        " </objectgroup>",
        tile_layer(9, "foreground", foreground, properties(("sorting_order", "int", 10))),
        "</map>",
    ]


def tileset() -> list[str]:
    solid = properties(("solid", "bool", "true"))
    frames = "".join(f'<frame tileid="{WAVES - 1 + i}" duration="160"/>' for i in range(4))
    described = {
        tile: solid for tile in [*range(1, 17), UNDER_SLOPE, RUBBLE, *range(PLAIN_EARTH, TREE)]
    }
    described[
        SLOPE
    ] = '<objectgroup><object id="1"><polygon points="0,16 16,0 16,16"/></object></objectgroup>'
    described[PLANK] = properties(("one_way", "bool", "true"))
    described[PLANK] += '<objectgroup><object id="1" width="16" height="5"/></objectgroup>'
    described[WAVES] = f"<animation>{frames}</animation>"
    classes = {RUBBLE: ' type="Rubble"'}
    return [
        f'<tileset version="1.8" name="hollow" tilewidth="{SIDE}" tileheight="{SIDE}" '
        'tilecount="32" columns="8">',
        ' <image source="art/tiles.png" width="128" height="64"/>',
        *(
            f' <tile id="{tile - 1}"{classes.get(tile, "")}>{described[tile]}</tile>'
            for tile in sorted(described)
        ),
        "</tileset>",
    ]


def main() -> None:
    for name, lines in (("hollow.tmx", level()), ("hollow.tsx", tileset())):
        text = "\n".join(['<?xml version="1.0" encoding="UTF-8"?>', *lines, ""])
        (MAPS / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
