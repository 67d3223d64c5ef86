"""The game's colours. A ramp runs from dark to light, cooler in the shade and warmer in the sun."""

Colour = tuple[int, int, int, int]
Ramp = tuple[Colour, ...]


def ramp(codes: str) -> Ramp:
    return tuple((*bytes.fromhex(code), 255) for code in codes.split())


def mix(a: Colour, b: Colour, share: float) -> Colour:
    return tuple(round(x + (y - x) * share) for x, y in zip(a, b))


def faint(colour: Colour, opacity: float) -> Colour:
    return (*colour[:3], round(255 * opacity))


def shade(colours: Ramp, light: float) -> Colour:
    """The step of a ramp for a light from 0 to 1."""
    return colours[max(0, min(len(colours) - 1, int(light * len(colours))))]


CLEAR: Colour = (0, 0, 0, 0)
INK, CREAM, WHITE = ramp("120d22 fff1d0 ffffff")

FIRE = ramp("b8323c f0642e ffa63d ffd86b fff8dc")
CRIMSON = ramp("5c1a3c 98243f d43d45 f7734f")
SKIN = ramp("c9786a f2b08c ffdcb4")
BRASS = ramp("4a2a2c 7d4a2e b87a35 e6b04e ffe9a0")
WOOD = ramp("2e1a2a 502c34 7a4840 a86e4c d09a62")
IRON = ramp("1d1633 383356 5a5a7e 8c90ac d0d6e4")
LEAF = ramp("16303a 1f5046 35794c 6aa84f b8d468")
TEAL = ramp("16305a 1c6080 25a0a8 62e0d0 d0fff0")
ROSE = ramp("48205e 80308c c44cac f58ad0 ffdcf0")
ACID = ramp("0f3028 1a5230 4fa030 c0f04c f8ffc0")
VIOLET = ramp("1d1633 2b2147 3d3060 5d4b85 8672ab a99bc0")
BONE = ramp("6e5a78 ab8f96 e0c8b0 fff1d0")

EARTH = ramp("1e1428 2c1b30 452838 633a42 865249 a8735a")
SLATE = ramp("12122a 1b1d3c 2a2f58 3e4a7a 586ea0 84a0c8")
SANDSTONE = ramp("1c1326 2e1e32 4c3244 745058 a07a6e ccaa8a")
