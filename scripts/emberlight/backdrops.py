"""Four layers of parallax for each level. All are fainter than the tiles in front of them."""

import math
from random import Random

from colours import CLEAR, CREAM, Colour, faint, mix, ramp
from decorations import crystal

from landscape import (
    HEIGHT, WIDTH,
    bell_tower, clouds, foliage, layer, misted, mountains, pinewood, sky, stars, wave,
)  # fmt: skip
from pixels import Picture, around, cog


def forest_sky() -> Picture:
    picture = sky(ramp("241a4a 45286a 7c3a7c c2547c f0866c ffc27a"), 175, (330, 140, 150))
    stars(picture, 90, 90)
    picture.oval(330, 128, 25, 25, *ramp("ffc878"))
    picture.oval(330, 128, 22, 22, *ramp("ffe8a4"))
    picture.put(clouds(1, [(90, 62, 56), (400, 48, 44)], *ramp("6a3678 b85480")))
    return picture.put(
        clouds(2, [(250, 100, 46), (385, 122, 40), (40, 112, 36)], *ramp("c85c80 ffb080"))
    )


def forest_far() -> Picture:
    picture = misted(mountains(3, 162, 6, *ramp("a8527e cc6a7e")), *ramp("e8847a"), 140, 200)
    tower = layer()
    bell_tower(tower, 404, 84, *ramp("7c4078 a05480 c86c80"))
    tower.put(mountains(8, 196, 5, *ramp("7c4078 96497c")))
    return picture.put(misted(tower, *ramp("c0627e"), 165, 225))


def forest_mid() -> Picture:
    picture = misted(pinewood(1, 202, 36, 7, *ramp("623672")), *ramp("9a4e7c"), 190, 235)
    return picture.put(misted(pinewood(2, 232, 62, 15, *ramp("452a60")), *ramp("6c3a70"), 215, 270))


def forest_near() -> Picture:
    rng, picture = Random(5), layer()
    dark, lit, leaves = ramp("2e2050 5a3266 3c265a")
    for x, half in ((50, 9), (205, 5), (262, 7)):
        bend = wave(x, (2, 4), (7, 1))
        for y in range(HEIGHT):
            girth = half + max(0, y - 205) ** 2 / 260 + max(0, 45 - y) / 9
            picture.rect(x + bend(y) - girth, y, round(girth * 2), 1, dark)
        for side, y in ((-1, rng.randrange(70, 95)), (1, rng.randrange(50, 80))):
            bough = [(x + side * dx, y - dy) for dx, dy in ((0, 0), (18, 12), (30, 30), (48, 42))]
            picture.line(bough, dark, half // 2 + 1)
            foliage(picture, *bough[-1], 24, leaves, rng)
    for x in range(0, WIDTH, 24):
        foliage(
            picture,
            x,
            rng.uniform(-14, 4) + (16 if x < 320 else -6),
            rng.uniform(18, 30),
            dark,
            rng,
        )
        foliage(picture, x, rng.uniform(258, 278), rng.uniform(16, 28), dark, rng)
    picture.rim(1, 0, lit)
    for x in range(8, 320, 19):
        for y in range(rng.randrange(25, 75)):
            picture.rect(x + math.sin(y / 7 + x), y, 1 + (y % 4 == 0), 1, dark)
    return picture


def cavern(seed: int, gap: int, pillars: int, dark: Colour, lit: Colour) -> Picture:
    """A roof and a floor that lie `gap` from the middle, with dripstones and a few pillars."""
    rng, picture = Random(seed), layer()
    for side in (-1, 1):
        swell = wave(seed + side, (2, 9), (5, 6), (17, 2))
        for x in range(WIDTH):
            y = HEIGHT / 2 + side * gap + swell(x)
            picture.line([(x, y), (x, HEIGHT / 2 + side * HEIGHT)], dark)
        for _ in range(24 if side < 0 else 12):
            x, length = rng.randrange(WIDTH), 12 + rng.random() ** 2 * 52
            root = HEIGHT / 2 + side * (gap + 8) + swell(x)
            for i in range(int(length)):
                half = length / 6 * (1 - i / length) ** 1.4 + rng.random() * 0.7
                picture.rect(x - half, root - side * i, max(1, round(half * 2)), 1, dark)
    for i in range(pillars):
        x, bumps = (i + rng.random() * 0.6) * WIDTH / pillars, wave(seed + i, (5, 2), (19, 1))
        for y in range(HEIGHT):
            half = gap / 16 + ((y - 130) / gap) ** 2 * 20 + bumps(y * 1.3) * 0.6
            picture.rect(x - half + bumps(y), y, round(half * 2), 1, dark)
    return picture.rim(2, 0, mix(dark, lit, 0.5)).rim(1, 0, lit)


def crystal_cluster(picture: Picture, x: int, y: int, height: int, codes: str) -> None:
    """A negative height hangs from the roof."""
    colours, halo = ramp(codes), layer()
    for i in range(1, 5):
        radius = abs(height) * (1 - i * 0.15)
        halo.oval(x, y - height / 2, radius, radius, faint(colours[2], i * 0.03))
    picture.put(halo)
    for lean, share in ((-0.8, 0.45), (0.75, 0.55), (-0.35, 0.8), (0.15, 1), (0.5, 0.35)):
        tip = (x + lean * abs(height) * share + lean * 8, y - height * share)
        crystal(picture, (x + lean * 12, y), tip, 2 + abs(height) * share / 11, colours)


def caves_sky() -> Picture:
    picture = sky(ramp("181a40 1e2c58 244670 2e6484 48909c"), 260, (250, 150, 230))
    shafts = layer()
    for x, width in ((150, 26), (196, 10), (340, 18)):
        shafts.polygon(
            [(x, 0), (x + width, 0), (x + width * 2 + 70, 270), (x + 70, 270)], faint(CREAM, 0.05)
        )
    return picture.put(shafts)


def caves_far() -> Picture:
    picture = misted(cavern(2, 62, 4, *ramp("244470 326288")), *ramp("38789a"), 150, 260, 0.8)
    rng = Random(3)
    for _ in range(70):
        picture.dot(rng.randrange(WIDTH), rng.randrange(70), rng.choice(ramp("4890b0 62b8c8")))
    return picture


def caves_mid() -> Picture:
    picture = layer()
    crystal_cluster(picture, 90, 238, 84, "2c6c98 3c98b4 78d4d4")
    crystal_cluster(picture, 330, 238, 62, "54408c 7c50a8 b878c8")
    crystal_cluster(picture, 215, 36, -50, "54408c 7c50a8 b878c8")
    crystal_cluster(picture, 430, 36, -38, "2c6c98 3c98b4 78d4d4")
    return picture.put(cavern(11, 92, 1, *ramp("202e5c 34548a")))


def caves_near() -> Picture:
    return cavern(21, 124, 1, *ramp("181c42 283466"))


def tower_sky() -> Picture:
    picture = sky(ramp("1c1c50 2c3074 44509c 6874b8 a090cc"), 250, (356, 100, 190))
    stars(picture, 260, 230)
    picture.oval(356, 100, 28, 28, *ramp("b4b0dc"))
    picture.oval(355, 99, 26, 26, *ramp("e8e4f4"))
    for x, y, radius in ((-10, -10, 6), (10, 8, 5), (-7, 13, 3), (10, -14, 2.5), (-19, 4, 2)):
        picture.oval(356 + x, 100 + y, radius, radius, *ramp("ccc8e8"))
    return picture


def tower_far() -> Picture:
    picture = clouds(4, [(190, 112, 50), (346, 126, 44)], *ramp("44448c 7c78bc"))
    rng = Random(2)
    for level, codes in ((205, "6460a8 9c90cc"), (232, "504c94 807abc"), (258, "403c80 6460a8")):
        bank, (body, lit) = layer(), ramp(codes)
        for x in range(0, WIDTH, 20):
            bank.oval(x, level + rng.uniform(-6, 8), rng.uniform(14, 26), rng.uniform(8, 15), body)
        bank.rect(0, level, WIDTH, HEIGHT, body)
        picture.put(bank.rim(0, -2, lit))
    return picture


def tower_mid() -> Picture:
    """The outer wall, with windows on the night."""
    rng, picture = Random(6), layer("xy")
    joint, *stones, frame, lit = ramp("2a2044 32264e 362a52 30244a 40325c 584878")
    picture.rect(0, 0, WIDTH, HEIGHT, joint)
    for course in range(HEIGHT // 9):
        for x in range(0, WIDTH, 20):
            picture.rect(x + course % 2 * 10, course * 9, 19, 8, rng.choice(stones))
    for x in range(80, WIDTH, 160):
        for half, colour in ((58, joint), (57, frame), (50, lit), (48, CLEAR)):
            picture.oval(x, 92, half, half * 1.2, colour)
            picture.rect(x - half, 92, half * 2, 130, colour)
        picture.rect(x - 1, 74, 3, 148, joint)
        picture.rect(x - 48, 160, 96, 2, joint)
        for centre, y, radius in ((x - 24, 98, 24), (x + 24, 98, 24), (x, 57, 21)):
            turns = range(25 if y > 60 else 49)
            picture.line([around(centre, y, radius, 0.5 + i / 48) for i in turns], joint, 2)
        picture.rect(x - 62, 222, 124, 6, frame)
        picture.rect(x - 62, 222, 124, 1, lit)
        picture.rect(x + 72, 0, 16, HEIGHT, frame)
        picture.rect(x + 72, 0, 1, HEIGHT, lit)
        picture.rect(x + 86, 0, 3, HEIGHT, joint)
    return picture


def tower_near() -> Picture:
    picture = layer("xy")
    dark, lit, brass, shine = ramp("241a38 403054 4a3044 80564c")
    for x, y, radius, teeth in (
        (60, 60, 46, 16),
        (122, 98, 28, 10),
        (350, 190, 54, 18),
        (410, 138, 27, 10),
    ):
        wheel = layer("xy")
        cog(wheel, (x, y), radius, teeth, 0.3, brass)
        wheel.oval(x + 0.5, y + 0.5, 3, 3, dark)
        picture.put(wheel.rim(-1, -1, shine).rim(1, 1, dark))
    frame = layer("xy")
    frame.rect(0, 4, WIDTH, 10, dark)
    frame.rect(234, 0, 11, HEIGHT, dark)
    for side in (-1, 1):
        frame.line([(239, 56), (239 + side * 46, 10)], dark, 6)
    for x in (60, 350, 362):
        for y in range(0, HEIGHT, 6):
            frame.stamp(x - 1, y, ".#. #.# #.# #.# .#. .#.", {"#": dark})
    return picture.put(frame.rim(0, -1, lit))


def pictures() -> dict[str, Picture]:
    layers = (
        forest_sky, forest_far, forest_mid, forest_near,
        caves_sky, caves_far, caves_mid, caves_near,
        tower_sky, tower_far, tower_mid, tower_near,
    )  # fmt: skip
    return {draw.__name__: draw() for draw in layers}
