"""The workloads that are written twice, for this engine and for LÖVE."""

from collections.abc import Iterator

from .games import WORKLOADS
from .processes import Trial, figures_of
from .rig import Rig
from .tables import Row, compare

FRAME = "ms_per_frame"


def race(rig: Rig, workload: str, *peers: tuple[str, Trial, float | None]) -> Iterator[Row]:
    """A row for each peer, which is a name, a trial and the greatest ratio that meets the goal."""
    trial = rig.engine.windowed(rig.games.troupe(workload))
    ours, *others = rig.best(trial, *(peer for _, peer, _ in peers))
    for (name, _, goal), theirs in zip(peers, others):
        yield compare(workload, ours[FRAME], name, theirs[FRAME], goal)


def update(rig: Rig) -> Iterator[Row]:
    return race(
        rig,
        "update",
        ("bare Lua 5.4", lambda: figures_of(["lua5.4", "bare.lua"], WORKLOADS / "update"), 1.5),
        ("LÖVE", rig.love("update"), None),
    )


def sprites(rig: Rig) -> Iterator[Row]:
    return race(rig, "sprites", ("LÖVE", rig.love("sprites"), 1.4))


def churn(rig: Rig) -> Iterator[Row]:
    return race(
        rig,
        "churn",
        ("LÖVE, JIT off", rig.love("churn", jit=False), 1.5),
        ("LÖVE", rig.love("churn"), None),
    )


def particles(rig: Rig) -> Iterator[Row]:
    return race(rig, "particles", ("LÖVE", rig.love("particles"), 0.25))


def physics(rig: Rig) -> Iterator[Row]:
    game = rig.games.troupe("physics")
    engines = [engine for engine in (rig.engine, rig.box2d3_engine) if engine]
    *results, love = rig.best(*(engine.windowed(game) for engine in engines), rig.love("physics"))
    for engine, ours in zip(engines, results):
        version = engine.box2d_version()
        goal = 1.1 if version.startswith("2.") else 0.4
        yield compare(f"physics, Box2D {version}", ours[FRAME], "LÖVE", love[FRAME], goal)


def text(rig: Rig) -> Iterator[Row]:
    return race(rig, "text", ("LÖVE", rig.love("text"), 1.25))
