"""The sky and the layers of landscape, which repeat from left to right."""

import math
from collections.abc import Callable
from random import Random

from PIL import Image

from canvas import Canvas, Gradient, Point, Shape, arc, curve, place
from palette import CREAM, ICE, INDIGO, INK, LILAC, NIGHT, ORCHID, ROSE, TEAL, VIOLET, WHITE, mix

# The Parallax component has this width too.
WIDTH = 1200

Skyline = Callable[[float], float]


def skyline(rng: Random, level: float, waves: dict[int, float], jagged: bool = False) -> Skyline:
    """A height for each x. `waves` maps a count of waves across the layer to their height."""
    phases = {count: rng.uniform(0, math.tau) for count in waves}

    def wave(count: int, x: float) -> float:
        value = math.sin(math.tau * count * x / WIDTH + phases[count])
        return math.asin(value * 0.98) / 1.4 if jagged else value

    return lambda x: level + sum(height * wave(count, x) for count, height in waves.items())


def ground(canvas: Canvas, top: Skyline) -> Shape:
    bottom = canvas.image.height
    edge = [(x, top(x)) for x in range(0, WIDTH + 1, 2)]
    return canvas.shape().polygon([*edge, (WIDTH, bottom), (0, bottom)])


def plant(shape: Shape, outline: list[Point], x: float, y: float) -> None:
    """Adds an outline so that what leaves one side of the layer enters at the other."""
    for shift in (-WIDTH, 0, WIDTH):
        shape.polygon(place(outline, x + shift, y))


def pine(rng: Random, height: float) -> list[Point]:
    tiers = 4 + int(height / 30)

    def side(direction: int) -> list[Point]:
        points: list[Point] = [(0, -height)]
        for tier in range(1, tiers + 1):
            reach = direction * height * (0.04 + 0.2 * tier / tiers) * rng.uniform(0.88, 1.12)
            y = -height + 0.88 * height * tier / tiers
            points += curve(points[-1], (reach * 0.55, y - height * 0.04), (reach, y))
            points.append((reach * 0.42 if tier < tiers else direction * height * 0.025, y))
        return [*points, (direction * height * 0.025, 12)]

    return side(1) + side(-1)[::-1]


def sky() -> Image.Image:
    """Larger than the window, so that a shake never shows its edge."""
    rng = Random(3)
    canvas = Canvas(1000, 580)
    dusk: Gradient = [
        (0, INK),
        (110, NIGHT),
        (235, INDIGO),
        (330, VIOLET),
        (395, ORCHID),
        (450, ROSE),
    ]
    canvas.fill(canvas.shape().rounded(0, 0, 1000, 580, 0), dusk)
    for count, radius, opacity in ((240, 0.6, 0.5), (70, 0.9, 0.7), (14, 1.3, 0.9)):
        stars = canvas.shape()
        for _ in range(count):
            stars.disc(rng.uniform(0, 1000), rng.triangular(0, 370, 40), radius)
        canvas.fill(stars, ICE, opacity)

    x, y = 912, 138
    canvas.glow(x, y, 240, LILAC, 0.42)
    moon = canvas.shape().disc(x, y, 46)
    canvas.fill(moon, CREAM, 0.5, blur=9)
    canvas.fill(moon, [(y - 46, CREAM), (y + 46, mix(CREAM, LILAC, 0.55))])
    craters = canvas.shape()
    for dx, dy, radius in ((-17, -13, 9), (15, 12, 12), (-12, 24, 5), (18, -22, 5), (-32, 8, 4)):
        craters.disc(x + dx, y + dy, radius)
    canvas.fill(craters, LILAC, 0.35)
    return canvas.image.convert("RGB")


def clouds() -> Image.Image:
    rng = Random(5)
    canvas = Canvas(WIDTH, 200)
    for x, y, length in ((150, 130, 220), (450, 50, 170), (730, 150, 260), (1030, 70, 200)):
        cloud = canvas.shape().stroke([(x - length / 2, y - 5), (x + length / 2, y - 5)], 10)
        for step in range(-3, 4):
            radius = length * (0.13 - 0.022 * abs(step)) * rng.uniform(0.8, 1.2)
            cloud.polygon(arc(x + step * length / 8.5, y - 2, radius * 1.3, radius, 180, 360))
        canvas.fill(cloud, [(y - 34, LILAC), (y, ORCHID)], 0.24, blur=0.8)
    return canvas.image


def mountains(seed: int, waves: dict[int, float], paint: Gradient) -> Image.Image:
    canvas = Canvas(WIDTH, 200)
    canvas.fill(ground(canvas, skyline(Random(seed), 70, waves, jagged=True)), paint)
    return canvas.image


def forest(seed: int, height: int, trees: int, tallest: float, paint: Gradient) -> Image.Image:
    rng = Random(seed)
    canvas = Canvas(WIDTH, height)
    top = skyline(rng, tallest + 20, {2: 12, 3: 7})
    density = skyline(rng, 0.68, {3: 0.2, 7: 0.12})
    shape = ground(canvas, top)
    for _ in range(trees):
        x = rng.uniform(0, WIDTH)
        plant(shape, pine(rng, tallest * density(x) * rng.uniform(0.65, 1)), x, top(x))
    canvas.fill(shape, paint)
    return canvas.image


def meadow() -> Image.Image:
    rng = Random(8)
    canvas = Canvas(WIDTH, 130)
    top = skyline(rng, 88, {2: 6, 5: 4})
    grass, stems, caps = ground(canvas, top), canvas.shape(), canvas.shape()
    for _ in range(520):
        x, lean = rng.uniform(0, WIDTH), rng.uniform(-14, 18)
        tip = (lean, -rng.triangular(6, 52, 10))
        blade = curve((-2, 4), (-1, tip[1] * 0.7), tip) + curve(tip, (2, tip[1] * 0.6), (2.5, 4))
        plant(grass, blade, x, top(x))
    for clump in (130, 420, 610, 930):
        for offset, size in ((0, 11), (19, 7), (-15, 5.5)):
            x, size = clump + offset, size * rng.uniform(0.85, 1.2)
            y = top(x) - size * 2.1
            stems.stroke(curve((x - 2, top(x) + 4), (x - 3, y + size), (x, y)), size * 0.4)
            cap = arc(0, 0, size, size * 0.85, 180, 360) + arc(0, 0, size, size * 0.2, 0, 180)
            caps.polygon(place(cap, x, y, offset * 0.7 + 5))
    canvas.fill(caps, TEAL, 1.3, blur=13)
    canvas.fill(grass, INK)
    canvas.fill(stems, [(60, mix(TEAL, INDIGO, 0.4)), (96, INK)])
    canvas.fill(caps, [(52, mix(TEAL, WHITE, 0.5)), (80, TEAL)])
    return canvas.image


def images() -> dict[str, Image.Image]:
    haze = mix(VIOLET, ORCHID, 0.55)
    return {
        "sky": sky(),
        "clouds": clouds(),
        "peaks": mountains(
            2, {3: 30, 7: 17, 16: 6, 37: 2}, [(30, VIOLET), (160, mix(ORCHID, ROSE, 0.2))]
        ),
        "ridge": mountains(
            9, {2: 20, 5: 15, 13: 5, 31: 1.5}, [(30, mix(INDIGO, VIOLET, 0.6)), (140, haze)]
        ),
        "far_forest": forest(4, 170, 170, 62, [(20, mix(INDIGO, VIOLET, 0.15)), (150, VIOLET)]),
        "near_forest": forest(6, 250, 40, 165, [(30, NIGHT), (250, mix(NIGHT, INDIGO, 0.6))]),
        "meadow": meadow(),
    }
