"""What stands in a level besides its tiles: things to collect, to light and to ride on."""

import math
from collections.abc import Callable

from colours import (
    BRASS, CLEAR, CREAM, FIRE, INK, IRON, LEAF, ROSE, SANDSTONE, SLATE, TEAL, VIOLET, WOOD,
    Colour, Ramp, faint, shade,
)  # fmt: skip
from pixels import Clip, Picture, around, cog, digits, stamped


def flame(picture: Picture, x: float, base: int, radius: float, height: float, turn: float) -> None:
    """Nested tongues of fire that stand on the row `base`. They repeat after one turn."""
    for step, size in enumerate((1, 0.78, 0.55, 0.3), 1):
        tall = height * size * (1 + 0.1 * math.sin((turn * 2 + step / 5) * math.tau))
        for row in range(round(tall)):
            up = (row + 0.5) / tall
            half = radius * size * math.sin(math.pi * up**0.55)
            half *= 1 + 0.25 * up * math.sin((up * 2.5 - turn * 2) * math.tau)
            middle = x + radius * 0.45 * up * math.sin((up - turn) * math.tau)
            left, right = round(middle - half), round(middle + half)
            if right > left:
                picture.rect(left, base - row, right - left, 1, FIRE[step])


def column(picture: Picture, x: float, y: float, width: int, height: int, colours: Ramp) -> None:
    """An upright cylinder, lit from the left."""
    for i in range(width):
        light = 1 - abs((i + 0.5) / width - 0.3) * 1.4
        picture.rect(round(x) + i, y, 1, height, shade(colours, light))


def masonry(picture: Picture, x: int, y: int, width: int, courses: int) -> None:
    for course in range(courses):
        top = y + course * 6
        column(picture, x, top, width, 6, SANDSTONE[2:5])
        picture.rect(x, top, width * 2 // 3, 1, SANDSTONE[5])
        picture.rect(x, top + 5, width, 1, SANDSTONE[1])
        for joint in range(x + 4 + course % 2 * 5, x + width - 1, 10):
            picture.rect(joint, top, 1, 5, SANDSTONE[1])


def spark() -> dict[str, Clip]:
    def glowing(turn: float) -> Picture:
        body, halo = Picture(16, 16), Picture(16, 16)
        y = 8 + round(math.sin(turn * math.tau))
        half = 1.5 + 2.2 * abs(math.cos(turn * math.pi))

        def colour_at(px: int, py: int) -> Colour | None:
            reach = abs(px + 0.5 - 8) / (half + 0.6) + abs(py + 0.5 - y) / 5.6
            return shade(FIRE[2:], 1.25 - reach) if reach < 1 else None

        halo.oval(8, y, 7, 7, faint(FIRE[2], 0.13))
        return halo.put(body.paint(colour_at).outline(FIRE[0]))

    def burst(step: int) -> Picture:
        picture = Picture(16, 16)
        for i in range(8):
            ray = [around(7.5, 7.5, min(7, r - i % 2), i / 8) for r in (step * 2 + 1, step + 4)]
            picture.line(ray, FIRE[4 - step // 2])
        return picture

    return {
        "idle": Clip([glowing(i / 8) for i in range(8)], 100),
        "collect": Clip([burst(step) for step in range(4)], 60, once=True),
    }


def gem() -> dict[str, Clip]:
    art = """..34443322.. .3444333221. 344433332211 222333222110 .2233322110. ..22332110..
             ...233211... ....2321.... .....21....."""

    def glinting(step: int) -> Picture:
        picture = stamped(16, 16, art, digits(ROSE))
        return picture.paint(
            lambda x, y: CREAM
            if 0 <= x + y - step * 4 - 4 < 2 and picture.pixels[x, y] in ROSE
            else None
        )

    return {"idle": Clip([glinting(step) for step in range(10)], 90)}


def lamp(turn: float | None) -> Picture:
    """`turn` is the flame's phase, or None while it is out. So it is for the door and beacon."""
    picture = Picture(16, 40)
    column(picture, 7, 17, 2, 18, IRON[1:4])
    column(picture, 6, 31, 4, 6, IRON[1:4])
    column(picture, 4, 37, 8, 3, IRON[1:4])
    picture.rect(4, 20, 8, 1, BRASS[2])
    picture.polygon([(3, 7), (12, 7), (10, 15), (5, 15)], VIOLET[2] if turn is None else FIRE[0])
    if turn is None:
        picture.line([(7, 9), (6, 11)], VIOLET[4])
    else:
        flame(picture, 8, 15, 3.6, 9, turn)
    picture.line([(3, 7), (4, 15), (11, 15), (12, 7)], BRASS[2])
    picture.stamp(2, 2, ".....33..... ....3321.... ..33432211.. 334333222111", digits(BRASS))
    picture.rect(2, 6, 12, 1, BRASS[1])
    column(picture, 6, 16, 4, 1, BRASS[1:4])
    return picture.outline()


def door(turn: float | None) -> Picture:
    picture = Picture(32, 48)
    picture.ball(16, 18, 15, 15, SANDSTONE[3:], 18)
    masonry(picture, 1, 18, 30, 5)
    for i in range(1, 7):
        picture.line([(15.5, 18), around(15.5, 18, 14, 0.5 + i / 14)], SANDSTONE[1])

    def inside(x: int, y: int) -> Colour | None:
        reach = math.hypot(x - 15.5, min(0, y - 19))
        if reach > 10.5 or y > 45:
            return None
        if reach > 9.5:
            return INK
        if turn is not None:
            glare = math.hypot(x - 15.5, (y - 42) / 2.6) / 15
            return shade(FIRE, 1.1 - glare + 0.06 * math.sin(turn * math.tau))
        if y in (21, 38):
            return IRON[3 if x % 4 == 1 else 1]
        return WOOD[1 if x % 4 == 3 else 3 if x % 4 == 0 else 2]

    picture.paint(inside)
    if turn is None:
        picture.stamp(19, 29, ".3. 3.2 .2.", digits(BRASS))
    picture.stamp(13, 1, "..33.. .3443. 334432 233321 .2221. ..11..", digits(BRASS))
    picture.rect(0, 46, 32, 2, SANDSTONE[4])
    return picture.outline()


def beacon(turn: float | None) -> Picture:
    picture, fire = Picture(64, 96), Picture(64, 96)
    for width, y, courses in ((22, 60, 4), (36, 84, 1), (52, 90, 1)):
        masonry(picture, 32 - width // 2, y, width, courses)
    picture.stamp(29, 67, "..3... ..33.. .3333. 333433 334433 .3443.", digits(BRASS))
    for x in range(18, 44, 6) if turn is None else ():
        picture.line([(x, 44), (x + (32 - x) / 2 + 3, 36 + x % 4)], WOOD[1 + x // 6 % 2], 3)
    for row in range(14):
        half = round(23 * math.sqrt(1 - (row / 14.5) ** 2))
        column(picture, 32 - half, 45 + row, half * 2, 1, BRASS[1:] if row > 2 else BRASS[:3])
    column(picture, 7, 43, 50, 3, BRASS[2:])
    column(picture, 19, 58, 26, 3, BRASS[:4])
    for x in range(8, 57, 12):
        picture.polygon([(x - 2, 43), (x + (x - 32) / 8, 36), (x + 1, 43)], BRASS[3])
        picture.dot(32 + (x - 32) * 0.75, 51, BRASS[0])
    if turn is not None:
        flame(fire, 19, 44, 8, 24, turn + 0.3)
        flame(fire, 45, 44, 8, 27, turn + 0.6)
        flame(fire, 32, 44, 15, 39, turn)
        for i in range(7):
            rise = (turn + i / 7) % 1
            fire.dot(10 + i * 23 % 44 + 3 * math.sin(rise * 6), 26 - rise * 26, FIRE[3])
    return fire.put(picture.outline())


def lit_clips(draw: Callable[[float | None], Picture], off: str, on: str) -> dict[str, Clip]:
    return {off: Clip([draw(None)]), on: Clip([draw(i / 8) for i in range(8)], 80)}


def spring(top: int) -> Picture:
    picture = Picture(16, 16)
    coil = [(4 + i % 2 * 7, top + 3 + (11 - top) * i / 4) for i in range(5)]
    picture.line(coil, IRON[4])
    column(picture, 2, 14, 12, 2, IRON[1:4])
    column(picture, 1, top + 1, 14, 2, FIRE[:3])
    picture.rect(2, top, 12, 1, FIRE[3])
    return picture.outline()


def beat_block(colours: Ramp, solid: bool) -> Clip:
    picture = Picture(16, 16)
    note = "...##. ...#.# ...#.. ...#.. .###.. ####.. .##..."
    if solid:
        picture.rect(0, 0, 16, 16, INK)
        picture.rect(1, 1, 14, 14, colours[1])
        picture.polygon([(1, 1), (14, 1), (1, 14)], colours[3])
        picture.rect(3, 3, 10, 10, colours[2])
        picture.rect(1, 1, 14, 1, colours[4])
    else:
        picture.rect(0, 0, 16, 16, faint(colours[3], 0.8))
        picture.rect(1, 1, 14, 14, faint(colours[2], 0.12))
        picture.paint(lambda x, y: faint(colours[2], 0.12) if {x % 5, y % 5} & {2, 3} else None)
    picture.stamp(5, 4, note, {"#": faint(colours[4], 1 if solid else 0.3)})
    return Clip([picture])


def gear(turn: float) -> Picture:
    picture = Picture(48, 48)
    cog(picture, (23.5, 23.5), 22, 12, turn, BRASS[1])
    picture.rim(0, 1, BRASS[0]).rim(0, -1, BRASS[2])
    picture.ball(24.5, 24.5, 3, 3, IRON[1:4])
    return picture.outline(BRASS[0])


def platform(body: Ramp, top: Ramp) -> Picture:
    picture = Picture(48, 12)
    picture.polygon([(1, 1), (46, 1), (46, 6), (42, 9), (5, 9), (1, 6)], body[2])
    picture.rim(0, 2, body[1])
    for x in range(1, 47):
        picture.rect(x, 1, 1, 3 + (x * 7 % 5 < 2 and top is LEAF), top[2])
        if x % 8 == 0:
            picture.rect(x, 5, 1, 3, body[1])
            picture.dot(x + 1, 5, body[3])
    picture.rect(1, 1, 46, 1, top[3])
    picture.stamp(21, 5, ".2332. 234432 .2332. ..22..", digits(FIRE))
    picture.outline().rect(1, 0, 46, 1, top[4])
    return picture


def piston() -> Picture:
    picture = Picture(32, 96)
    column(picture, 12, 0, 8, 72, IRON[1:])
    for y in (20, 44, 68):
        column(picture, 10, y, 12, 4, BRASS[:4])
    column(picture, 1, 73, 30, 16, IRON[1:4])
    for y in (73, 86):
        column(picture, 1, y, 30, 3, BRASS[1:])
    for x in range(1, 31, 6):
        picture.stamp(x, 89, "443322 44332. .4332. .432.. ..32.. ..3...", digits(IRON))
        picture.stamp(x, 79, "...222 ..222. .222.. 222...", digits(FIRE))
    return picture.outline()


def bell() -> Picture:
    picture = Picture(32, 32)
    picture.ball(16, 28, 3, 3, IRON[1:])
    picture.oval(16, 4, 3, 3.5, BRASS[2])
    picture.rect(15, 2, 2, 2, CLEAR)
    halves = (4, 6, 7, 8, 8, 8, 9, 9, 9, 9, 9, 9, 10, 10, 10, 11, 12, 13, 14, 14, 14, 13)
    for row, half in enumerate(halves):
        colours = BRASS[:3] if row in (5, 15, 17, 21) else BRASS[1:]
        column(picture, 16 - half, 5 + row, half * 2, 1, colours)
    return picture.outline()


def sign() -> Picture:
    picture = Picture(16, 16)
    column(picture, 7, 1, 2, 15, WOOD[1:4])
    picture.polygon([(1, 3), (11, 3), (14, 6), (14, 7), (11, 10), (1, 10)], WOOD[3])
    picture.rim(0, -1, WOOD[4])
    picture.stamp(3, 5, "###.###. ........ ##.####. ........", {"#": WOOD[1]})
    return picture.outline()


def sheets() -> dict[str, dict[str, Clip]]:
    return {
        "spark": spark(),
        "gem": gem(),
        "lamp": lit_clips(lamp, "off", "lit"),
        "door": lit_clips(door, "closed", "open"),
        "beacon": lit_clips(beacon, "off", "lit"),
        "spring": {
            "idle": Clip([spring(7)]),
            "bounce": Clip([spring(top) for top in (11, 1, 3, 9, 5, 7)], 50, once=True),
        },
        "beat_block": {
            f"{name}_{state}": beat_block(colours, state == "on")
            for name, colours in (("amber", FIRE), ("teal", TEAL))
            for state in ("on", "off")
        },
        "gear": {"turn": Clip([gear(i / 4) for i in range(8)], 125)},
    }


def pictures() -> dict[str, Picture]:
    return {
        "platform_forest": platform(WOOD, LEAF),
        "platform_caves": platform(SLATE[1:], TEAL),
        "platform_tower": platform(IRON, BRASS),
        "piston": piston(),
        "bell": bell(),
        "sign": sign(),
    }
