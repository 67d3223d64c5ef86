"""The logo, the icons and frames of the menus, and white shapes for particles."""

import math

from PIL import Image, ImageDraw

from colours import (
    BONE, BRASS, CREAM, CRIMSON, FIRE, ROSE, VIOLET, WHITE, Colour, Ramp, faint, shade,
)  # fmt: skip
from pixels import Picture, Point, around, digits, dither, stamped
from props import flame

ICONS: dict[str, tuple[str, Ramp]] = {
    "spark": ("""...3... ..343.. ..343.. .34443. 2344432
                 .23432. ..232.. ..222.. ...2...""", FIRE),
    "gem": ("""..344332.. .34433221. 3444332211 2223322110 .22332110.
               ..233110.. ...2321... ....21....""", ROSE),
    "clock": ("""..22222.. .2333332. 233303332 233303332 233300032
                 233333332 133333331 .1333331. ..11111..""", BONE),
}  # fmt: skip


def bow(x: float, y: float, rx: float, ry: float, start: float, end: float) -> list[Point]:
    """Part of an ellipse, between two angles in turns."""
    circle = (around(0, 0, 1, start + (end - start) * i / 40) for i in range(41))
    return [(x + u * rx, y + v * ry) for u, v in circle]


def stem(x: float, top: float) -> list[Point]:
    return [(x - 3, top + 2), (x, top), (x, -2), (x + 1, 0), (x + 4, -2)]


# Each letter's width, and the strokes of a broad nib that write it. The baseline is y = 0.
LETTERS: dict[str, tuple[int, list[list[Point]]]] = {
    "E": (33, [bow(15, -18, 14, 19, 0.1, 0.9), [(2, -19), (20, -19)]]),
    "m": (41, [stem(3, -22), bow(10, -15, 7, 7, 0.5, 1) + [(17, 0)],
               bow(24, -15, 7, 7, 0.5, 1) + stem(31, -15)[2:]]),
    "b": (27, [[(-1, -34), (2, -36), (2, -3)], bow(10, -11, 9, 11, -0.4, 0.4)]),
    "e": (26, [bow(10, -11, 9, 11, 0.1, 0.96) + [(2, -10)]]),
    "r": (24, [stem(3, -22), bow(11, -14, 8, 8, 0.5, 0.87)]),
    "l": (14, [stem(3, -36)]),
    "i": (14, [stem(3, -22)]),
    "g": (27, [bow(10, -12, 9, 10, 0.08, 0.92), [(18, -22)] + bow(10, 4, 8, 8, 0, 0.42)]),
    "h": (28, [stem(3, -36), bow(10.5, -14, 7.5, 8, 0.5, 1) + stem(18, -14)[2:]]),
    "t": (20, [[(5, -30)] + bow(11, -6, 6, 6, 0.5, 0.14), [(-1, -21), (14, -21)]]),
}  # fmt: skip


def logo() -> Picture:
    word, baseline, fine = "Emberlight", 51, 4
    mask = Image.new("L", (300 * fine, 72 * fine))
    pen, fire = ImageDraw.Draw(mask), Picture(300, 72)
    x = 152 - sum(LETTERS[letter][0] for letter in word) // 2
    nib = [(2.6, -2), (3.2, -0.4), (-2.6, 2), (-3.2, 0.4)]
    for letter in word:
        width, strokes = LETTERS[letter]
        for a, b in (pair for stroke in strokes for pair in zip(stroke, stroke[1:])):
            for i in range(steps := int(math.dist(a, b) * fine) + 1):
                u, v = (p + (q - p) * i / steps for p, q in zip(a, b))
                pen.polygon(
                    [((x + u + du) * fine, (baseline + v + dv) * fine) for du, dv in nib], 255
                )
        if letter == "i":
            flame(fire, x + 3, baseline - 27, 4.6, 20, 0.15)
        x += width
    mask = mask.reduce(fine)

    def colour_at(px: int, py: int) -> Colour | None:
        light = (baseline + 9 - py) / 38 + (dither(px, py) - 0.5) * 0.12
        return shade(FIRE[1:], light) if mask.getpixel((px, py)) > 120 else None

    letters = Picture(300, 72).paint(colour_at).rim(0, -1, FIRE[4])
    depth = Picture(300, 72).paint(
        lambda px, py: CRIMSON[1]
        if letters.filled(px, py - 1) or letters.filled(px, py - 2)
        else None
    )
    return depth.put(letters).put(fire).outline(CRIMSON[0]).outline()


def frame(fill: Colour, light: Colour, dark: Colour, stud: Colour | None) -> Picture:
    picture = Picture(24, 24)
    picture.polygon([(2, 1), (21, 1), (22, 2), (22, 21), (21, 22), (2, 22), (1, 21), (1, 2)], dark)
    picture.rim(0, -1, light).rect(2, 2, 20, 20 if stud else 19, fill)
    if stud:
        for x, y in ((1, 1), (18, 1), (1, 18), (18, 18)):
            picture.stamp(x, y, "..s.. .sls. slfls .sls. ..s..", {"s": dark, "l": stud, "f": CREAM})
    return picture.outline()


def particles() -> dict[str, Picture]:
    def drawn(art: str) -> Picture:
        picture = Picture(len(art.split()[0]), len(art.split()))
        picture.stamp(0, 0, art, {"#": WHITE, "+": faint(WHITE, 0.55)})
        return picture

    def reach(x: int, y: int) -> float:
        return math.hypot(x - 15.5, y - 15.5) / 16

    puff = Picture(8, 8)
    puff.oval(4, 4, 4, 4, WHITE)
    return {
        "dot": drawn("## ##"),
        "puff": puff,
        "star": drawn("...+... ...#... ..+#+.. +#####+ ..+#+.. ...#... ...+..."),
        "glow": Picture(32, 32).paint(lambda x, y: faint(WHITE, max(0, 1 - reach(x, y)) ** 2)),
        "ring": Picture(32, 32).paint(lambda x, y: WHITE if 0.88 < reach(x, y) < 1 else None),
    }


def pictures() -> dict[str, Picture]:
    result = {
        "logo": logo(),
        "ui_panel": frame(faint(VIOLET[0], 0.94), BRASS[3], BRASS[2], BRASS[3]),
        "ui_button": frame(VIOLET[2], VIOLET[4], VIOLET[1], None),
    }
    for name, (art, colours) in ICONS.items():
        result[f"icon_{name}"] = stamped(12, 12, art, digits(colours))
    unlit = VIOLET[2:3] * 2 + VIOLET[3:]
    result["icon_gem_empty"] = stamped(12, 12, ICONS["gem"][0], digits(unlit))
    return result | {f"particle_{name}": picture for name, picture in particles().items()}
