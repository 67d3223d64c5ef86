"""How time and memory grow with the size of a game."""

import os
import shlex
from collections.abc import Iterator
from pathlib import Path

from .games import WORKLOADS
from .processes import figures_of, output_of
from .rig import Rig
from .tables import Row, compare, limit, number

SMALL, LARGE = 10_000, 100_000
TIME_GROWTH, MEMORY_GROWTH = 13, 11
UNMEASURABLE_MS = 0.01  # Well under a thousandth of a frame at 60 Hz.


def tenfold(rig: Rig, subject: str, games: list[Path], times: dict[str, str]) -> Iterator[Row]:
    """`games` are empty, SMALL and LARGE. `times` gives a label to each figure to compare."""
    empty, small, large = rig.best(*map(rig.engine.headless, games))

    def row(label: str, figure: str, goal: float, unit: str) -> Row:
        more, fewer = large[figure] - empty[figure], small[figure] - empty[figure]
        return compare(f"{LARGE:,} {subject}: {label}", more, f"{SMALL:,}", fewer, goal, unit)

    for figure, label in times.items():
        yield row(label, figure, TIME_GROWTH, "ms")
    yield row("peak memory", "kib_peak", MEMORY_GROWTH, "KiB")


def growth(rig: Rig) -> Iterator[Row]:
    workloads = {
        "actors": "update",
        "sprites": "sprites",
        "subscribers": "subscribers",
        "timers": "timers",
    }
    for subject, workload in workloads.items():
        games = [
            rig.games.troupe(
                workload, Spawner={"count": count}, Stopwatch={"warmup": 3, "frames": 30}
            )
            for count in (0, SMALL, LARGE)
        ]
        yield from tenfold(rig, subject, games, {"ms_per_frame": "frame", "ms_setup": "set-up"})
    crowds = [rig.games.crowd(count) for count in (1, SMALL, LARGE)]
    yield from tenfold(rig, "actors in a scene file", crowds, {"ms_load": "load"})


def with_and_without_props(rig: Rig) -> list[dict[str, float]]:
    games = [rig.games.troupe("idle", Spawner={"count": count}) for count in (LARGE, 0)]
    return rig.best(*map(rig.engine.headless, games))


def idle(rig: Rig) -> Iterator[Row]:
    ours, empty = (figures["ms_per_frame"] for figures in with_and_without_props(rig))
    yield Row(
        f"{LARGE:,} idle actors: frame",
        f"{number(ours)} ms",
        "none",
        f"{number(empty)} ms",
        number(ours / empty),
        f"adds ≤ {UNMEASURABLE_MS} ms",
        ours - empty <= UNMEASURABLE_MS,
    )


def still_sprites(rig: Rig) -> Iterator[Row]:
    games = [rig.games.troupe("still_sprites", Spawner={"count": count}) for count in (LARGE, 1000)]
    many, few = (figures["ms_per_frame"] for figures in rig.best(*map(rig.engine.headless, games)))
    yield compare(f"{LARGE:,} still sprites, 1,000 in view: frame", many, "1,000 alone", few, 2)


def memory(rig: Rig) -> Iterator[Row]:
    full, empty = with_and_without_props(rig)
    total, lua = ((full[name] - empty[name]) * 1024 / LARGE for name in ("kib_resident", "kib_lua"))
    yield limit("An actor with one small Lua component", total, "bytes", 768)
    yield Row("The Lua heap's share of that", f"{number(lua)} bytes")


def compile_parser(folder: Path) -> Path:
    program = folder / "parse_json"
    compiler = shlex.split(os.environ.get("CC", "cc"))
    flags = shlex.split(output_of(["pkg-config", "--cflags", "--libs", "libcjson"]))
    output_of([*compiler, "-O2", "-o", program, WORKLOADS / "scene/parse_json.c", *flags])
    return program


def scene(rig: Rig) -> Iterator[Row]:
    game = rig.games.crowd(LARGE)
    parser = compile_parser(rig.games.new_folder("parser"))
    ours, cjson = rig.best(
        rig.engine.headless(game), lambda: figures_of([parser, game / "scenes/crowd.scene"])
    )
    for label, figure, goal in (
        (f"Load a scene of {LARGE:,} actors", "ms_load", 4),
        ("Leave it", "ms_leave", 4),
        ("Leave it and collect all its garbage", "ms_leave_and_collect", None),
    ):
        yield compare(label, ours[figure], "cJSON's parse", cjson["ms_parse"], goal)
