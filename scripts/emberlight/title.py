"""The view of the tower from the forest's edge: at nightfall for the title, at dawn for the end."""

from random import Random

import hero
from colours import FIRE, INK, VIOLET, Colour, faint, mix, ramp

from landscape import (
    HEIGHT, bell_tower, clouds, foliage, layer, misted, mountains, pine, pinewood, sky, stars,
)  # fmt: skip
from pixels import Picture
from props import flame

TOWER_X, TOWER_TOP = 412, 92
HERO_X, HERO_Y = 92, 204


def halo(x: int, y: int, radius: int, colour: Colour) -> Picture:
    picture = layer("")
    for i in range(6):
        reach = radius * 0.74**i
        picture.oval(x, y, reach, reach, faint(colour, 0.05 + i * i * 0.014 + i * 0.03))
    return picture


def cliff(grass: Colour) -> Picture:
    rng, picture = Random(3), layer("")
    dark = mix(INK, grass, 0.08)
    edge = [(0, 196), (40, 200), (76, HERO_Y), (118, HERO_Y), (124, 208), (116, 216), (112, 228)]
    picture.polygon(edge + [(100, 238), (104, 250), (94, HEIGHT), (0, HEIGHT)], dark)
    picture.rim(0, -2, grass).rim(1, 0, mix(dark, grass, 0.4))
    rocks = layer("")
    for _ in range(26):
        x, y = rng.uniform(0, 96), 212 + rng.random() ** 1.6 * 52
        rocks.oval(x, y, rng.uniform(4, 9), rng.uniform(2, 4), mix(dark, VIOLET[2], 0.25))
    picture.put(rocks.rim(1, -1, mix(dark, VIOLET[3], 0.45)))
    for x in range(70, 122, 5):
        picture.rect(x + rng.randrange(3), HERO_Y + 2, 1, rng.randrange(2, 9), grass)
    for x in range(0, 122, 2):
        ground = min(HERO_Y, 196 + x / 9.5)
        picture.line([(x, ground + 1), (x + rng.randint(-1, 1), ground - rng.randrange(4))], grass)
    pine(picture, 14, 204, 170, dark, rng)
    pine(picture, 48, 206, 84, dark, rng)
    for x in range(120, 500, 26):
        foliage(picture, x, rng.uniform(266, 280), rng.uniform(14, 26), dark, rng)
    return picture


def view(dawn: bool) -> Picture:
    if dawn:
        stops = ramp("3c4890 6c68b0 b884b8 f4a4a0 ffd49c fff1d0")
        haze, land, grass = ramp("f0a8a0 443468 6aa84f")
    else:
        stops = ramp("120d30 20184c 3c2464 70347a c05478 f8946c")
        haze, land, grass = ramp("a84c7c 1c1640 35594c")
    picture = sky(stops, 190, (300, 200, 190))
    stars(picture, 30 if dawn else 240, 60 if dawn else 150)
    picture.put(clouds(5, [(140, 128, 50), (440, 140, 46), (310, 150, 30)], stops[2], stops[4]))

    def at(depth: float) -> Colour:
        return mix(land, haze, depth)

    picture.put(misted(mountains(12, 196, 7, at(0.62), at(0.8)), haze, 170, 215))
    crag = layer("")
    bell_tower(crag, TOWER_X, TOWER_TOP, at(0.12), at(0.42), FIRE[3] if dawn else at(0.7))
    crag.polygon(
        [(330, 240), (372, 208), (388, 188), (432, 184), (450, 204), (480, 214), (480, 270)],
        at(0.12),
    )
    picture.put(misted(crag, at(0.7), 185, 235))
    picture.put(misted(pinewood(4, 228, 24, 5, at(0.32)), at(0.55), 220, 250))
    picture.put(misted(pinewood(9, 254, 38, 9, at(0.08)), at(0.25), 245, 275))
    if dawn:
        picture.put(halo(TOWER_X, TOWER_TOP - 9, 84, FIRE[3]))
        flame(picture, TOWER_X, TOWER_TOP - 1, 7, 24, 0.2)
    pose = hero.Pose(hand=(9, -17), wind=(-7, 0), flutter=0.3, eyes="glad" if dawn else "open")
    picture.put(halo(HERO_X + 9, HERO_Y - 14, 20 if dawn else 42, FIRE[2]))
    return picture.put(cliff(grass)).put(hero.draw(pose), HERO_X - 16, HERO_Y - 31)


def pictures() -> dict[str, Picture]:
    return {"title": view(dawn=False), "ending": view(dawn=True)}
