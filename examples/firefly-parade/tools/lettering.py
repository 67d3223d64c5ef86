"""A round, single-stroke alphabet with the letters that the headings need."""

import math

from PIL import Image

from canvas import Canvas, Point, arc, place
from palette import AMBER, CREAM, GOLD, INK, LIME, WINE, mix

# The baseline is y = 0, and a small letter is 2 high.
BOWL = arc(1, -1, 1, 1, 0, 360)
ARCH = arc(0.85, -1.15, 0.85, 0.85, 180, 360) + [(1.7, 0)]
CUP = [(0, -2)] + arc(0.85, -0.85, 0.85, 0.85, 180, 0)
LETTERS: dict[str, list[list[Point]]] = {
    "a": [BOWL, [(2, -2), (2, 0)]],
    "d": [BOWL, [(2, -3.2), (2, 0)]],
    "e": [[(0.1, -1)] + arc(1, -1, 1, 1, 360, 42)],
    "f": [[(0.4, 0)] + arc(1.2, -2.45, 0.8, 0.8, 180, 285), [(0, -1.9), (1.25, -1.9)]],
    "g": [BOWL, [(2, -2)] + arc(1, 0.2, 1, 1, 0, 135)],
    "h": [[(0, -3.2), (0, 0)], ARCH],
    "i": [[(0, -2), (0, 0)]],
    "l": [[(0, -3.2)] + arc(0.6, -0.6, 0.6, 0.6, 180, 100)],
    "o": [BOWL],
    "p": [BOWL, [(0, -2), (0, 1.2)]],
    "r": [[(0, -2), (0, 0)], arc(0.95, -1.05, 0.95, 0.95, 180, 285)],
    "s": [arc(0.72, -1.5, 0.68, 0.5, 325, 100) + arc(0.68, -0.5, 0.72, 0.5, 280, 505)],
    "t": [[(0.4, -2.8)] + arc(1.1, -0.7, 0.7, 0.7, 180, 80), [(0, -2), (1.2, -2)]],
    "u": [CUP, [(1.7, -2), (1.7, 0)]],
    "y": [CUP, [(1.7, -2)] + arc(0.85, 0.35, 0.85, 0.85, 0, 140)],
    " ": [],
}
GAP = 0.86
WEIGHT = 0.6


def width_of(letter: str) -> float:
    return max((x for stroke in LETTERS[letter] for x, _ in stroke), default=0.3)


def heading(text: str, size: float) -> Image.Image:
    """Glowing, gently bouncing text, with a firefly's light for the dot of each i."""
    margin = 2 * size
    width = (sum(width_of(letter) + GAP for letter in text) - GAP) * size + 2 * margin
    canvas = Canvas(2 * round(width / 2), round(8 * size))
    face, edge, dots = canvas.shape(), canvas.shape(), canvas.shape()
    x, baseline = margin, 5 * size
    for index, letter in enumerate(text):
        y = baseline + 0.1 * size * math.sin(index * 1.1)
        for stroke in LETTERS[letter]:
            points = place([(px * size - 0.1 * py * size, py * size) for px, py in stroke], x, y)
            face.stroke(points, WEIGHT * size)
            edge.stroke(place(points, 0, 0.17 * size), WEIGHT * size)
        if letter == "i":
            dots.disc(x + 0.3 * size, y - 3 * size, 0.38 * size)
        x += (width_of(letter) + GAP) * size

    canvas.fill(face, AMBER, 0.75, blur=0.55 * size)
    canvas.fill(edge, INK, 0.6, blur=0.12 * size)
    canvas.fill(edge, mix(WINE, AMBER, 0.25))
    canvas.fill(face, [(2.2 * size, CREAM), (4 * size, GOLD), (6 * size, AMBER)])
    canvas.fill(dots, LIME, 2, blur=0.45 * size)
    canvas.fill(dots, mix(LIME, CREAM, 0.6))
    return canvas.image
