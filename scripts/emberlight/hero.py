"""The lamplighter: a drawn head and lantern, on a body that is posed for each frame."""

import math
from dataclasses import dataclass

from colours import BRASS, CREAM, CRIMSON, FIRE, INK, IRON, SKIN, TEAL, WOOD
from pixels import Clip, Picture, Point, digits

HOOD = """
    ...12233...
    .112223332.
    11222222332
    11222000022
    11220hhhhh2
    1120hhfhff0
    1120sfffff.
    1120sfffff.
    .110sbffff.
    ..110ssss..
"""
HOOD_KEY = digits(CRIMSON) | {"h": WOOD[1], "s": SKIN[1], "f": SKIN[2], "b": CRIMSON[3]}
EYES = {"open": "e..e e..e", "shut": ".... ee.e", "glad": "e..e .... .ee."}
LANTERN = "..b.. .bBb. b343b b242b b121b .bbb."
LANTERN_KEY = digits(FIRE) | {"b": BRASS[1], "B": BRASS[3]}


@dataclass
class Pose:
    """Places are in pixels from the ground between the feet."""

    back_foot: Point = (-2, 0)
    front_foot: Point = (1, 0)
    hand: Point = (8, -10)
    lean: int = 0
    drop: int = 0
    wind: Point = (-1, 4)  # Where the scarf streams to.
    flutter: float = 0  # In turns.
    eyes: str = "open"


def draw(pose: Pose) -> Picture:
    picture = Picture(32, 32)
    x, ground = 16, 30
    neck_x, neck_y = x + pose.lean, ground - 10 + pose.drop
    wind_x, wind_y = pose.wind
    wave = math.sin(pose.flutter * math.tau)

    def scarf_point(i: int) -> Point:
        ripple = math.sin((pose.flutter - i / 5) * math.tau) * i / 4
        return neck_x - 4 + wind_x * i / 5 - i / 3, neck_y + wind_y * i / 5 + ripple

    scarf = [scarf_point(i) for i in range(6)]
    picture.line([(px, py + 1) for px, py in scarf], TEAL[2])
    picture.line(scarf, TEAL[3])

    for hip, foot, step in ((-2, pose.back_foot, 2), (1, pose.front_foot, 3)):
        foot_x, foot_y = x + foot[0], ground + foot[1]
        for side in (0, 1):
            picture.line([(x + hip + side, neck_y + 6), (foot_x + side, foot_y - 1)], IRON[step])
        picture.rect(foot_x, foot_y - 1, 2, 1, WOOD[step])
        picture.rect(foot_x, foot_y, 3, 1, WOOD[step + 1])

    hem = neck_y + 6
    tail = (x - 5 + wind_x / 3, hem + min(0, wind_y / 3 - 1 + wave * 0.6))
    coat = [(neck_x - 3, neck_y), (neck_x + 2, neck_y), (x + 3, hem), (x - 2, hem), tail]
    picture.polygon(coat, CRIMSON[2])
    picture.polygon([coat[0], (x - 2, hem), tail], CRIMSON[1])
    picture.line([tail, (x - 2, hem), (x + 3, hem)], BRASS[3])

    tip = (neck_x - 8 + wind_x / 4, neck_y - 7 + wind_y / 2 + wave * 0.7)
    picture.polygon([(neck_x - 3, neck_y - 9), (neck_x - 5, neck_y - 5), tip], CRIMSON[1])
    picture.dot(*tip, CREAM)
    picture.stamp(neck_x - 6, neck_y - 10, HOOD, HOOD_KEY)
    picture.stamp(neck_x, neck_y - 4, EYES[pose.eyes], {"e": INK})
    picture.rect(neck_x - 4, neck_y, 8, 1, TEAL[3])
    picture.rect(neck_x - 3, neck_y + 1, 6, 1, TEAL[2])

    hand_x, hand_y = x + pose.hand[0], ground + pose.hand[1] + pose.drop
    picture.line([(neck_x + 2, neck_y + 2), (hand_x - 1, hand_y)], CRIMSON[2], 2)
    picture.rect(hand_x - 1, hand_y - 1, 2, 2, SKIN[2])
    picture.stamp(hand_x - 2, hand_y + 1, LANTERN, LANTERN_KEY)
    return picture.outline()


def running(turn: float) -> Pose:
    def foot(phase: float) -> Point:
        return 4 * math.cos(phase * math.tau) - 1, min(0, 3 * math.sin(phase * math.tau))

    bounce = -1 if turn % 0.5 < 0.2 else 0
    hand = (9 + round(math.sin(turn * math.tau)), -10)
    return Pose(foot(turn + 0.5), foot(turn), hand, 1, bounce, (-6, 0), turn * 2)


def clips() -> dict[str, Clip]:
    def clip(milliseconds: int, poses: list[Pose]) -> Clip:
        return Clip([draw(pose) for pose in poses], milliseconds)

    idle = [
        Pose(drop=i // 3 % 2, flutter=i / 6, eyes="shut" if i == 10 else "open") for i in range(12)
    ]
    thirds = (0, 1 / 3, 2 / 3)
    hops = [
        Pose((-2, -up), (1, -up), (9, -18), 0, drop - up, (-3, up), up / 4, "glad")
        for up, drop in ((0, 1), (2, 0), (4, 0), (4, 0), (2, 0), (0, 0))
    ]
    return {
        "idle": clip(140, idle),
        "run": clip(60, [running(i / 8) for i in range(8)]),
        "jump": clip(80, [Pose((-3, 0), (2, -2), (8, -9), 0, -1, (-3, 5), t) for t in thirds]),
        "fall": clip(80, [Pose((-4, -1), (2, 0), (9, -14), 0, -1, (-5, -5), t) for t in thirds]),
        "dash": clip(50, [Pose((-7, -2), (-3, 0), (12, -10), 3, 1, (-10, 0), t) for t in thirds]),
        "hurt": clip(
            80, [Pose((0, 0), (4, -2), (7, -13), -2, 0, (-3, -4), t, "shut") for t in thirds]
        ),
        "cheer": clip(90, hops),
    }
