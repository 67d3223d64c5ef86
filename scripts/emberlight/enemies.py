"""The creatures of the dark. All have the same glaring eyes, which are shut while they sleep."""

import math
from collections.abc import Callable

from colours import BONE, CREAM, CRIMSON, FIRE, INK, IRON, ROSE, TEAL, VIOLET, WHITE
from pixels import Clip, Picture, Point, around

SIZE = 24


def eyes(picture: Picture, x: float, y: float, awake: bool) -> None:
    art = "w...w ww.ww wr.wr" if awake else "..... ..... zz.zz"
    picture.stamp(x, y, art, {"w": FIRE[3], "r": FIRE[1], "z": VIOLET[5]})


def walker(turn: float, sag: float, awake: bool) -> Picture:
    picture = Picture(SIZE, SIZE)
    belly = min(23, 20 + round(sag))
    for i, x in enumerate((5, 9, 13)):
        phase = (turn + i / 2) * math.tau
        foot = (x + 2 * math.cos(phase), 22 + min(0, 1.4 * math.sin(phase)))
        picture.line([(x, belly - 1), foot], VIOLET[5])
    height = 10 - max(0, sag - 3)
    picture.ball(10, belly - 1, 8.5, height - 0.5, TEAL[:4], belly)
    picture.rect(2, belly - 1, 15, 1, TEAL[0])
    picture.line([(11, belly - height), (9, belly - height / 2), (9, belly - 2)], TEAL[0])
    picture.stamp(5, belly - height + 2, ".ww w..", {"w": TEAL[4]})
    picture.stamp(4, belly - 4, "s........s ...s......", {"s": TEAL[3]})
    picture.ball(17.5, belly - 3, 4.5, 4, VIOLET[1:4])
    picture.stamp(19, belly - 11, "..3 ..3 .32 332 21.", {"1": BONE[1], "2": BONE[2], "3": CREAM})
    eyes(picture, 16, belly - 5, awake)
    return picture.outline()


def crawler(turn: float, sag: float, awake: bool) -> Picture:
    picture = Picture(SIZE, SIZE)
    belly, height = min(23, 21 + round(sag)), 7 - sag / 3
    for i, x in enumerate(range(5, 18, 4)):
        picture.line([(x, belly - 1), (x + 1.5 * math.cos((turn + i / 2) * math.tau), 22)], BONE[1])
    for i in range(7):
        angle = 0.52 + i * 0.065 + 0.008 * math.sin((turn + i / 3) * math.tau)
        base = [around(11, belly - 2, 4, angle + side) for side in (-0.08, 0.08)]
        tip = around(11, belly - 2, height + 3 + 2 * math.sin(i / 2), angle)
        picture.polygon([*base, tip], IRON[3 + i % 2])
        picture.dot(*tip, CRIMSON[3])
    picture.ball(11.5, belly - 1, 7.5, height, CRIMSON[:3], belly)
    picture.ball(17.5, belly - 3, 4.2, 3.2, VIOLET[:3])
    eyes(picture, 15, belly - 5, awake)
    return picture.outline()


def hopper(turn: float, sag: float, awake: bool) -> Picture:
    picture = Picture(SIZE, SIZE)
    sag += math.sin(turn * math.tau)
    brim = round(14 + sag)
    picture.ball(12, (brim + 21) / 2, 5 + sag / 4, (25 - brim) / 2, BONE[1:], 22)
    picture.rect(7, 21, 3, 2, BONE[1])
    picture.rect(14, 21, 3, 2, BONE[2])
    if sag < 5:
        picture.rect(9, brim + 1, 7, 4, VIOLET[0])
        eyes(picture, 10, brim + 1, awake)
    width, height = 9 + sag / 3, 8.5 - sag / 3
    picture.ball(12, brim, width, height, ROSE[1:4], brim)
    picture.rect(13 - width, brim, round(width * 2) - 2, 1, ROSE[0])
    for x, y, radius in ((-0.5, 0.45, 1.6), (0.1, 0.75, 1.3), (0.55, 0.35, 1.5), (0, 0.2, 0.8)):
        picture.oval(12 + x * width, brim - y * height, radius, radius * 0.85, ROSE[4])
    return picture.outline()


def flyer(turn: float, sag: float, awake: bool) -> Picture:
    picture = Picture(SIZE, SIZE)
    # The wings' angle in turns. They droop as the others' bodies sag.
    beat = min(0.16, sag * 0.045) if sag else math.cos(turn * math.tau) * 0.08 - 0.05
    for side in (-1, 1):

        def on_wing(radius: float, turns: float, side: int = side) -> Point:
            x, y = around(0, 0, radius, beat + turns)
            return 11.5 + side * (x + 1), 11 + y

        root = on_wing(0, 0)
        picture.polygon([root, on_wing(7, 0.07), on_wing(8, 0.15), on_wing(5, 0.23)], BONE[1])
        picture.polygon([root, on_wing(6, -0.1), on_wing(10, -0.06), on_wing(8, 0.06)], BONE[2])
        picture.line([root, on_wing(6, -0.1), on_wing(10, -0.06)], CREAM)
        spot_x, spot_y = on_wing(6.5, -0.02)
        picture.oval(spot_x + 0.5, spot_y + 0.5, 1.5, 1.5, ROSE[2])
        picture.dot(spot_x, spot_y, INK)
    picture.ball(12, 15, 2.4, 3.6, BONE[:3])
    picture.rect(10, 15, 4, 1, IRON[1])
    picture.ball(12.5, 11, 3.7, 3.4, VIOLET[:4])
    picture.stamp(9, 5, "a.....a .a...a. ..a.a..", {"a": BONE[2]})
    eyes(picture, 10, 9, awake)
    return picture.outline()


def clips(draw: Callable[[float, float, bool], Picture]) -> dict[str, Clip]:
    """`draw` takes the phase of a stride in turns, the pixels to sag by, and wakefulness."""

    def marked(picture: Picture, x: int, y: int, art: str) -> Picture:
        mark = Picture(SIZE, SIZE)
        mark.stamp(x, y, art, {"z": VIOLET[5], "!": FIRE[3]})
        return picture.put(mark.outline())

    def flashed(picture: Picture) -> Picture:
        return picture.paint(lambda x, y: WHITE if picture.filled(x, y) else None)

    snore = "zzzz ..z. .z.. zzzz"
    sleep = [marked(draw(0, 3 + i // 2, False), 17 + i // 2, 4 - i, snore) for i in range(4)]
    wake = [marked(draw(0, sag, True), 21, 1, "! ! ! . !") for sag in (3, -2, -1, 0)]
    squash = [flashed(draw(0, 4, False)), draw(0, 8, False), draw(0, 7, False)]
    return {
        "sleep": Clip(sleep, 350),
        "wake": Clip(wake, 100, once=True),
        "move": Clip([draw(i / 6, 0, True) for i in range(6)], 80),
        "squash": Clip(squash, 100, once=True),
    }


def sheets() -> dict[str, dict[str, Clip]]:
    return {
        "walker": clips(walker),
        "crawler": clips(crawler),
        "flyer": clips(flyer),
        "hopper": clips(hopper) | {"jump": Clip([hopper(0, -3, True)])},
    }
