"""Everything that flies or floats, and the white shapes that effects tint."""

from PIL import Image

from canvas import Canvas, Point, arc, curve, place
from palette import (
    AMBER,
    CREAM,
    GOLD,
    ICE,
    INDIGO,
    INK,
    LILAC,
    LIME,
    RED,
    ROSE,
    TEAL,
    VIOLET,
    WHITE,
    WINE,
    Colour,
    mix,
)

# How far the wings are raised in each frame of a flap, from -1 to 1.
FLAP = (1.0, 0.35, -0.7, 0.1)


def hero(lift: float) -> Image.Image:
    canvas = Canvas(96, 96)
    canvas.glow(34, 54, 34, GOLD, 1)
    for lag, opacity in ((24, 0.5), (0, 0.8)):
        wing = place(arc(17, 0, 17, 7.5, 0, 360), 48, 42, -140 + 32 * lift + lag)
        canvas.fill(canvas.shape().polygon(wing), ICE, opacity)
        canvas.fill(canvas.shape().stroke(wing, 1), WHITE, opacity)

    lamp = canvas.shape().oval(35, 54, 16, 12.5, -18)
    canvas.fill(lamp, GOLD, 0.9, blur=4)
    canvas.fill(lamp, [(42, WHITE), (52, CREAM), (66, GOLD)])
    stripes = canvas.shape().stroke(arc(46, 51, 10, 16, 100, 240), 1.5)
    canvas.fill(stripes.stroke(arc(38, 53, 10, 16, 100, 240), 1.5).within(lamp), AMBER, 0.45)

    feelers = canvas.shape().stroke(curve((60, 36), (60, 24), (68, 22)), 1.6)
    canvas.fill(feelers.stroke(curve((65, 37), (69, 28), (76, 29)), 1.6), TEAL)
    tips = canvas.shape().disc(68, 22, 2.4).disc(76, 29, 2.4)
    canvas.fill(tips, GOLD, 1.5, blur=3)
    canvas.fill(tips, CREAM)

    canvas.fill(canvas.shape().oval(48, 51, 8, 10.5), mix(TEAL, INDIGO, 0.45))
    canvas.fill(
        canvas.shape().disc(60, 47, 12.5),
        [(35, mix(TEAL, WHITE, 0.45)), (47, TEAL), (62, mix(TEAL, INDIGO, 0.3))],
    )
    canvas.fill(canvas.shape().oval(59.5, 45, 2.7, 3.7).oval(67.5, 44.6, 2.3, 3.5), INK)
    canvas.fill(canvas.shape().disc(60.3, 43.5, 1.1).disc(68.1, 43.2, 1), WHITE)
    canvas.fill(canvas.shape().oval(55, 51, 2.8, 1.9), ROSE, 0.9)
    canvas.fill(canvas.shape().stroke(arc(63.8, 50.4, 3, 2.6, 25, 155), 1.2), INK)
    return canvas.image


def firefly(lift: float, light: Colour) -> Image.Image:
    canvas = Canvas(64, 64)
    canvas.glow(31, 33, 31, light, 0.7)
    for lag, opacity in ((30, 0.5), (0, 0.85)):
        wing = place(arc(7, 0, 7, 3, 0, 360), 35, 28, -138 + 34 * lift + lag)
        canvas.fill(canvas.shape().polygon(wing), ICE, opacity)
    lamp = canvas.shape().oval(30, 33, 7, 5.6, -15)
    canvas.fill(lamp, light, 1.2, blur=3)
    canvas.fill(lamp, [(28, WHITE), (39, light)])
    canvas.fill(canvas.shape().disc(38, 31, 4.3), mix(TEAL, INDIGO, 0.2))
    canvas.fill(canvas.shape().disc(39.5, 30.4, 1.2), INK)
    return canvas.image


def bat_wing(lift: float) -> list[Point]:
    """The right wing, from a shoulder at the origin."""
    wrist, tip = (17.0, -13.0), (40.0, -3.0)
    outline = curve((0, -2), (9, -4), wrist) + curve(wrist, (33, -15), tip)
    for notch in ((28.0, 7.0), (15.0, 10.0), (0.0, 10.0)):
        x, y = outline[-1]
        outline += curve((x, y), ((x + notch[0]) / 2 - 1, (y + notch[1]) / 2 - 7), notch)
    return place(outline, 0, 0, -36 * lift)


def bat(lift: float, fur: Colour, eye: Colour) -> Image.Image:
    canvas = Canvas(112, 96)
    x, y = 56, 50 + 2 * lift
    shade = mix(fur, WINE, 0.75)
    wings, body = canvas.shape(), canvas.shape().oval(x, y, 14.5, 14)
    eyes, pupils, fangs = canvas.shape(), canvas.shape(), canvas.shape()
    for side in (-1, 1):

        def mirrored(points: list[Point], side: int = side) -> list[Point]:
            return [(x + side * px, y + py) for px, py in points]

        wings.polygon(mirrored(place(bat_wing(lift), 8, -1)))
        body.polygon(
            mirrored(curve((2, -12), (6, -20), (13, -24)) + curve((13, -24), (16, -14), (13, -4)))
        )
        eyes.polygon(mirrored(place(arc(0, 0, 4.7, 5.6, -12, 192), 6.2, -3.4, -20)))
        pupils.disc(x + side * 6 - 1, y - 1.2, 1.9)
        fangs.polygon(mirrored([(1.6, 6.4), (5.2, 5.8), (3.6, 11)]))

    canvas.fill(wings, fur, 0.5, blur=5)
    canvas.outline(wings, INK, 1.6)
    canvas.fill(wings, [(y - 30, fur), (y + 22, shade)])
    canvas.outline(body, INK, 1.6)
    canvas.fill(body, [(y - 22, mix(fur, WHITE, 0.25)), (y - 4, fur), (y + 18, shade)])
    canvas.fill(eyes, eye)
    canvas.fill(pupils, INK)
    canvas.fill(
        canvas.shape().stroke(curve((x - 6, y + 5.4), (x, y + 7.4), (x + 6, y + 5.4)), 1.4), INK
    )
    canvas.fill(fangs, WHITE)
    return canvas.image


def lantern(lit: bool) -> Image.Image:
    canvas = Canvas(112, 128)
    x, y = 56, 60
    paper = canvas.shape().oval(x, y, 33, 29)
    frame = mix(WINE, INK, 0.35) if lit else GOLD
    tassel = canvas.shape().stroke([(x, y + 30), (x, y + 42)], 1.6).disc(x, y + 42, 3)
    tassel.polygon([(x - 2, y + 43), (x + 2, y + 43), (x + 5, y + 59), (x - 5, y + 59)])
    canvas.fill(tassel, AMBER)
    canvas.fill(paper, AMBER if lit else GOLD, 1 if lit else 0.5, blur=7)
    if lit:
        canvas.fill(paper, [(y - 29, GOLD), (y + 29, mix(AMBER, RED, 0.25))])
        canvas.glow(x, y, 38, WHITE, 1)
        canvas.fill(canvas.shape().oval(x, y, 14, 16), CREAM, 0.9, blur=6)
    else:
        canvas.outline(paper, GOLD, 1.8)
        canvas.fill(paper, [(y - 29, mix(VIOLET, LILAC, 0.3)), (y + 29, INDIGO)])
        canvas.glow(x, y + 6, 26, AMBER, 0.55)
    ribs = canvas.shape()
    for reach in (8, 22):
        ribs.stroke(arc(x, y, reach, 29, 0, 360), 1.2)
    canvas.fill(ribs.within(paper), WINE if lit else GOLD, 0.3 if lit else 0.55)
    caps = canvas.shape().stroke(arc(x, y - 33, 7, 8, 180, 360), 2)
    caps.rounded(x - 14, y - 33, x + 14, y - 25, 3).rounded(x - 12, y + 25, x + 12, y + 32, 3)
    canvas.fill(caps, frame)
    return canvas.image


def halo() -> Image.Image:
    canvas = Canvas(256, 256)
    canvas.glow(128, 128, 128, WHITE)
    return canvas.image


def sparkle() -> Image.Image:
    canvas = Canvas(32, 32)
    canvas.glow(16, 16, 16, WHITE, 0.6)
    edge = curve((0, -12), (1.5, -1.5), (12, 0))
    star = [point for turn in range(0, 360, 90) for point in place(edge, 16, 16, turn)]
    canvas.fill(canvas.shape().polygon(star), WHITE)
    return canvas.image


def ring() -> Image.Image:
    canvas = Canvas(400, 400)
    canvas.fill(canvas.shape().stroke(arc(200, 200, 168, 168, 0, 360), 20), WHITE, 0.5, blur=9)
    band = canvas.shape()
    for turn in range(0, 360, 90):
        band.stroke(arc(200, 200, 182, 182, turn, turn + 90), 6)
    canvas.fill(band, WHITE, blur=1.2)
    return canvas.image


def images() -> dict[str, Image.Image]:
    result = {
        "lantern": lantern(lit=False),
        "lantern_lit": lantern(lit=True),
        "lantern_icon": lantern(lit=True).reduce(2),
        "halo": halo(),
        "sparkle": sparkle(),
        "ring": ring(),
    }
    for frame, lift in enumerate(FLAP, start=1):
        result[f"hero{frame}"] = hero(lift)
        result[f"firefly{frame}"] = firefly(lift, LIME)
        result[f"follower{frame}"] = firefly(lift, GOLD)
        result[f"bat{frame}"] = bat(lift, RED, CREAM)
        result[f"hunter{frame}"] = bat(lift, mix(LILAC, WHITE, 0.5), RED)
    return result
