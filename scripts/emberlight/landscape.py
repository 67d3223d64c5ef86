"""The parts that backdrops are built from: skies, clouds, mountains and trees."""

import math
from collections.abc import Callable
from random import Random

from colours import CREAM, Colour, Ramp, faint, mix
from pixels import Picture, Point, dither

WIDTH, HEIGHT = 480, 270


def layer(wrap: str = "x") -> Picture:
    return Picture(WIDTH, HEIGHT, wrap)


def banded(stops: Ramp, share: float, x: int, y: int) -> Colour:
    """A gradient of flat bands, three to a stop, that are dithered only where they meet."""
    steps = (len(stops) - 1) * 3
    step = max(0, min(steps, math.floor(share * steps + 0.5 + (dither(x, y) - 0.5) * 0.6)))
    lower = min(step // 3, len(stops) - 2)
    return mix(stops[lower], stops[lower + 1], step / 3 - lower)


def sky(stops: Ramp, horizon: int, glow: tuple[int, int, int]) -> Picture:
    """The last stop is reached at the horizon, and sooner within the glow: an x, y and radius."""

    def colour_at(x: int, y: int) -> Colour:
        halo = max(0, 1 - math.hypot((x - glow[0]) * 0.8, y - glow[1]) / glow[2])
        return banded(stops, y / horizon * 0.85 + halo * halo * 0.4, x, y)

    return layer().paint(colour_at)


def stars(picture: Picture, count: int, lowest: int) -> None:
    rng, specks = Random(7), layer()
    for i in range(count):
        x, y = rng.randrange(WIDTH), rng.random() ** 1.5 * lowest
        light = (1 - y / lowest) * rng.uniform(0.3, 1)
        art = ".h. hsh .h." if i % 12 == 0 else "s"
        specks.stamp(x, y, art, {"s": faint(CREAM, light), "h": faint(CREAM, light / 3)})
    picture.put(specks)


def clouds(seed: int, places: list[tuple[int, int, int]], body: Colour, lit: Colour) -> Picture:
    """Long, flat clouds lit from below. Each place is an x, y and half width."""
    rng, picture = Random(seed), layer()
    for x, y, half in places:
        for _ in range(half // 4):
            along = rng.uniform(-1, 1)
            puff = 1.5 + (1 - abs(along)) * rng.uniform(2, half / 8)
            picture.oval(x + along * half, y - puff * 0.7, puff * 3, puff, body)
        picture.oval(x, y, half * 1.25, 2, body)
        picture.oval(x + half * 0.5, y + 5, half * 0.6, 1.2, body)
    return picture.rim(1, 2, lit)


def wave(seed: int, *parts: tuple[int, float]) -> Callable[[float], float]:
    """A height that repeats across the picture. Each part is a number of humps and their size."""
    rng = Random(seed)
    phases = [rng.random() for _ in parts]
    return lambda x: sum(
        size * math.sin((x / WIDTH * humps + phase) * math.tau)
        for (humps, size), phase in zip(parts, phases)
    )


def misted(picture: Picture, mist: Colour, top: int, bottom: int, most: float = 1) -> Picture:
    """Fades what is drawn into a colour, from the row `top` to the row `bottom`."""

    def colour_at(x: int, y: int) -> Colour | None:
        colour = picture.pixels[x, y]
        if not colour[3]:
            return None
        step = math.floor((y - top) / (bottom - top) * 6 + dither(x, y) * 0.6)
        return mix(colour, mist, min(6, step) / 6 * most) if step > 0 else None

    return picture.paint(colour_at)


def mountains(seed: int, level: int, count: int, dark: Colour, lit: Colour) -> Picture:
    rng, picture = Random(seed), layer()
    for i in rng.sample(range(count), count):
        peak = ((i + rng.uniform(-0.3, 0.3)) * WIDTH / count, level - rng.uniform(0, 42))

        def slope(run: float, jitter: float, start: Point = peak) -> list[Point]:
            points = [start]
            while points[-1][1] < HEIGHT:
                x, y = points[-1]
                drop = rng.uniform(3, 9)
                points.append((x + drop * run + rng.uniform(-jitter, jitter), y + drop))
            return points

        left, spine, right = slope(-1.3, 4), slope(0.25, 7), slope(1.3, 4)
        picture.polygon(left[::-1] + right, dark)
        picture.polygon(spine[::-1] + right, lit)
    return picture


def pine(
    picture: Picture, x: float, foot: float, height: float, colour: Colour, rng: Random
) -> None:
    picture.rect(x - height // 60, foot - height * 0.8, 1 + int(height // 30), int(height), colour)
    tiers = max(4, int(height / 9))
    for tier in range(tiers):
        top = foot - height + height * 0.8 * tier / tiers
        low = top + height * 1.5 / tiers
        left, right = (height * 0.2 * (tier + 1) / tiers * rng.uniform(0.8, 1.2) for _ in "lr")
        boughs = [(x, top), (x + right * 0.5, low - 3), (x + right + 1, low), (x, low - 2)]
        picture.polygon(boughs + [(x - left - 1, low), (x - left * 0.5, low - 3)], colour)


def pinewood(seed: int, level: int, height: int, spacing: int, colour: Colour) -> Picture:
    rng, picture, hills = Random(seed), layer(), wave(seed, (2, 8), (3, 6))
    for x in range(WIDTH):
        picture.rect(x, level + hills(x), 1, HEIGHT, colour)
        if x % spacing == 0 and rng.random() < 0.85:
            at = x + rng.randrange(spacing)
            pine(picture, at, level + hills(at) + 4, height * rng.uniform(0.55, 1.1), colour, rng)
    return picture


def foliage(
    picture: Picture, x: float, y: float, radius: float, colour: Colour, rng: Random
) -> None:
    picture.oval(x, y, radius, radius * 0.55, colour)
    for _ in range(int(radius * 3)):
        angle, reach = rng.uniform(0, math.tau), radius * rng.uniform(0.85, 1.12)
        leaf = rng.uniform(1.2, 3.2)
        at = (x + reach * math.cos(angle), y + reach * 0.55 * math.sin(angle))
        picture.oval(*at, leaf * 1.3, leaf * 0.8, colour)


def bell_tower(
    picture: Picture, x: int, top: int, dark: Colour, lit: Colour, window: Colour
) -> None:
    """The tower from afar. The beacon's bowl is at `top`."""
    for half, y in ((3, 3), (8, 8), (10, 30), (12, 62), (16, 84)):
        picture.rect(x - half, top + y, half * 2, HEIGHT, dark)
        picture.rect(x + half - 3, top + y, 3, HEIGHT, lit)
        picture.rect(x - half - 2, top + y, half * 2 + 4, 2, dark)
        picture.rect(x, top + y, half + 2, 1, lit)
    picture.polygon([(x - 7, top - 1), (x + 6, top - 1), (x + 3, top + 3), (x - 4, top + 3)], dark)
    belfry = "..ww.. .wwww. wwddww wddddw wddddw dddddd wwddww wwwwww"
    picture.stamp(x - 4, top + 15, belfry, {"w": window, "d": dark})
    for dx, y in ((-5, 39), (1, 50), (-6, 70), (2, 70)):
        picture.stamp(x + dx, top + y, ".w. www www www", {"w": window})
