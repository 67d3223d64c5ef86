"""Smooth shapes for Pillow: a shape is a supersampled mask, and a canvas paints through it."""

import math
from collections.abc import Sequence

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from palette import Colour, mix

Point = tuple[float, float]
# Colours at heights in pixels, from the top down.
Gradient = list[tuple[float, Colour]]

SUPERSAMPLING = 4


def arc(x: float, y: float, rx: float, ry: float, start: float, end: float) -> list[Point]:
    """Points along an ellipse, between two angles in degrees clockwise from the right."""
    angles = (math.radians(start + (end - start) * step / 48) for step in range(49))
    return [(x + rx * math.cos(angle), y + ry * math.sin(angle)) for angle in angles]


def curve(start: Point, control: Point, end: Point) -> list[Point]:
    """Points along a quadratic Bézier curve."""

    def along(axis: int, t: float) -> float:
        return (1 - t) ** 2 * start[axis] + 2 * t * (1 - t) * control[axis] + t * t * end[axis]

    return [(along(0, step / 20), along(1, step / 20)) for step in range(21)]


def place(points: Sequence[Point], x: float, y: float, degrees: float = 0) -> list[Point]:
    """Turns points clockwise about the origin, then moves the origin to x, y."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return [(x + px * cos - py * sin, y + px * sin + py * cos) for px, py in points]


def colour_at(gradient: Gradient, y: float) -> Colour:
    for (top, upper), (bottom, lower) in zip(gradient, gradient[1:]):
        if y < bottom:
            return mix(upper, lower, max(0, (y - top) / (bottom - top)))
    return gradient[-1][1]


class Shape:
    """A mask built from outlines. Its methods return it, so that they chain."""

    def __init__(self, width: int, height: int) -> None:
        self.mask = Image.new("L", (width * SUPERSAMPLING, height * SUPERSAMPLING))

    def polygon(self, points: Sequence[Point]) -> "Shape":
        scaled = [(x * SUPERSAMPLING, y * SUPERSAMPLING) for x, y in points]
        ImageDraw.Draw(self.mask).polygon(scaled, fill=255)
        return self

    def oval(self, x: float, y: float, rx: float, ry: float, degrees: float = 0) -> "Shape":
        return self.polygon(place(arc(0, 0, rx, ry, 0, 360), x, y, degrees))

    def disc(self, x: float, y: float, radius: float) -> "Shape":
        return self.oval(x, y, radius, radius)

    def stroke(self, points: Sequence[Point], width: float) -> "Shape":
        """A line with round ends and joins."""
        half = width / 2
        for (x, y), end in zip(points, points[1:]):
            length = math.dist((x, y), end)
            band = [(0, -half), (length, -half), (length, half), (0, half)]
            self.polygon(place(band, x, y, math.degrees(math.atan2(end[1] - y, end[0] - x))))
        for x, y in points:
            self.disc(x, y, half)
        return self

    def rounded(self, left: float, top: float, right: float, bottom: float, r: float) -> "Shape":
        box = [edge * SUPERSAMPLING for edge in (left, top, right, bottom)]
        ImageDraw.Draw(self.mask).rounded_rectangle(box, r * SUPERSAMPLING, fill=255)
        return self

    def within(self, other: "Shape") -> "Shape":
        self.mask = ImageChops.multiply(self.mask, other.mask)
        return self

    def without(self, other: "Shape") -> "Shape":
        self.mask = ImageChops.subtract(self.mask, other.mask)
        return self


class Canvas:
    """A transparent picture, painted from back to front."""

    def __init__(self, width: int, height: int) -> None:
        self.image = Image.new("RGBA", (width, height))

    def shape(self) -> Shape:
        return Shape(*self.image.size)

    def fill(
        self, shape: Shape, paint: Colour | Gradient, opacity: float = 1, blur: float = 0
    ) -> None:
        mask = shape.mask.reduce(SUPERSAMPLING)
        if blur:
            mask = mask.filter(ImageFilter.GaussianBlur(blur))
        self._paint(mask.point(lambda value: min(255, round(value * opacity))), paint)

    def outline(self, shape: Shape, colour: Colour, width: float) -> None:
        """Fills the shape grown by `width`. Paint the shape itself afterwards."""
        grown = self.shape()
        soft = shape.mask.filter(ImageFilter.GaussianBlur(width * SUPERSAMPLING / 1.5))
        grown.mask = soft.point(lambda value: 255 if value > 17 else 0)
        self.fill(grown, colour)

    def glow(self, x: float, y: float, radius: float, colour: Colour, opacity: float = 1) -> None:
        """Light that falls away to nothing at `radius`."""
        width, height = self.image.size
        mask = Image.new("L", self.image.size)
        mask.putdata(
            [
                round(
                    255 * opacity * max(0, 1 - math.hypot(px + 0.5 - x, py + 0.5 - y) / radius) ** 2
                )
                for py in range(height)
                for px in range(width)
            ]
        )
        self._paint(mask, colour)

    def _paint(self, mask: Image.Image, paint: Colour | Gradient) -> None:
        gradient = paint if isinstance(paint, list) else [(0.0, paint)]
        column = Image.new("RGB", (1, mask.height))
        column.putdata([colour_at(gradient, y) for y in range(mask.height)])
        layer = column.resize(mask.size, Image.NEAREST)
        layer.putalpha(mask)
        self.image.alpha_composite(layer)
