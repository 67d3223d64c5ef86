"""Headings, panels and the icons of the HUD."""

import math

from PIL import Image

from canvas import Canvas, arc
from lettering import heading
from palette import CREAM, GOLD, INDIGO, INK, LILAC, NIGHT, RED, ROSE, TEAL, WHITE, mix


def heart() -> Image.Image:
    canvas = Canvas(44, 44)
    outline = [
        (
            22 + 14 * math.sin(t) ** 3,
            20
            - 11.5 * math.cos(t)
            + 4.4 * math.cos(2 * t)
            + 1.7 * math.cos(3 * t)
            + 0.7 * math.cos(4 * t),
        )
        for t in (math.tau * step / 96 for step in range(97))
    ]
    shape = canvas.shape().polygon(outline).stroke(outline, 2)
    canvas.fill(shape, RED, 0.6, blur=3)
    canvas.fill(shape, [(8, ROSE), (26, RED)])
    canvas.fill(canvas.shape().oval(14, 14.5, 3.6, 2.1, -40), WHITE, 0.75)
    return canvas.image


def flare() -> Image.Image:
    canvas = Canvas(44, 44)
    sun = canvas.shape().disc(22, 22, 7)
    for x, y in arc(0, 0, 1, 1, 0, 360)[::6]:
        sun.stroke([(22 + 11 * x, 22 + 11 * y), (22 + 15 * x, 22 + 15 * y)], 2.8)
    canvas.fill(sun, TEAL, 0.9, blur=3)
    canvas.fill(sun, [(8, WHITE), (32, TEAL)])
    return canvas.image


def warning() -> Image.Image:
    canvas = Canvas(72, 72)
    corners = [(36, 20), (53, 49), (19, 49), (36, 20)]
    sign = canvas.shape().polygon(corners).stroke(corners, 8)
    canvas.fill(sign, RED, 1, blur=6)
    canvas.fill(sign, RED)
    canvas.fill(canvas.shape().stroke([(36, 28), (36, 38)], 4.5).disc(36, 46, 2.6), CREAM)
    return canvas.image


def panel(width: int, height: int, radius: int) -> Image.Image:
    canvas = Canvas(width, height)
    outer = canvas.shape().rounded(1, 1, width - 1, height - 1, radius)
    inner = canvas.shape().rounded(2.5, 2.5, width - 2.5, height - 2.5, radius - 1.5)
    canvas.fill(outer, [(0, mix(NIGHT, INDIGO, 0.3)), (height, INK)], 0.93)
    canvas.fill(outer.without(inner), LILAC, 0.35)
    return canvas.image


def button() -> Image.Image:
    canvas = Canvas(340, 84)
    pill = canvas.shape().rounded(20, 20, 320, 64, 22)
    canvas.fill(pill, GOLD, 0.55, blur=8)
    canvas.fill(pill, [(20, CREAM), (56, GOLD)])
    return canvas.image


def vignette() -> Image.Image:
    """White at the window's edges and clear in its middle."""
    mask = Image.radial_gradient("L").resize((960, 540), Image.BILINEAR)
    image = Image.new("RGBA", mask.size, WHITE)
    image.putalpha(mask.point(lambda value: round(255 * (value / 255) ** 3)))
    return image


def images() -> dict[str, Image.Image]:
    return {
        "title": heading("firefly parade", 22),
        "lights_out": heading("lights out", 16),
        "heart": heart(),
        "flare": flare(),
        "warning": warning(),
        "help_panel": panel(780, 76, 20),
        "score_panel": panel(460, 316, 26),
        "button": button(),
        "vignette": vignette(),
    }
