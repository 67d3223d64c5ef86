"""The game's colours: a cool night, gold for what helps and red for what hurts."""

Colour = tuple[int, int, int]

INK = (13, 11, 36)
NIGHT = (19, 19, 58)
INDIGO = (39, 35, 96)
VIOLET = (84, 56, 138)
ORCHID = (160, 84, 156)
ROSE = (240, 132, 148)
LILAC = (190, 178, 240)
ICE = (206, 240, 255)
WHITE = (255, 255, 255)
CREAM = (255, 246, 214)
GOLD = (255, 212, 96)
AMBER = (255, 146, 62)
LIME = (214, 255, 122)
TEAL = (74, 222, 204)
RED = (255, 72, 112)
WINE = (150, 28, 84)


def mix(a: Colour, b: Colour, amount: float) -> Colour:
    """`a` at 0, `b` at 1."""
    red, green, blue = (round(x + (y - x) * amount) for x, y in zip(a, b))
    return red, green, blue
