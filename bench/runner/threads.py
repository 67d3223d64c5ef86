"""What worker threads gain, and that they change nothing."""

import json
from collections.abc import Iterator
from pathlib import Path

from .games import configure
from .processes import Trial, output_of
from .rig import Engine, Rig
from .tables import Row, number

ONE_THREAD = ("--threads", "1")
FRAMES = 200
BOX_ROWS = 120  # Of 50 boxes: the engine shares out a step only when thousands are moving.
SAME_FRAMES = ("--seed", "1", "--frames", str(FRAMES))


def wall_time(engine: Engine, game: Path, *options: str) -> Trial:
    stats = game.with_suffix(".json")
    command = engine.command(game, *SAME_FRAMES, "--uncapped", "--stats", stats, *options)

    def trial() -> dict[str, float]:
        output_of(command)
        return {"ms": json.loads(stats.read_bytes())["ms_per_frame"]}

    return trial


def last_picture(engine: Engine, game: Path, *options: str) -> bytes:
    file = game.with_suffix(".png")
    file.unlink(missing_ok=True)
    showing = ["--debug-physics", "--screenshot", f"{FRAMES - 1}:{file}"]
    output_of(engine.command(game, *SAME_FRAMES, "--headless", *showing, *options))
    return file.read_bytes()


def rows_for(rig: Rig, engine: Engine, workload: str, label: str) -> Iterator[Row]:
    # The stopwatch counts CPU time, so it sits these runs out.
    game = rig.games.troupe(workload, Stopwatch={"warmup": FRAMES}, Spawner={"rows": BOX_ROWS})
    results = rig.best(wall_time(engine, game), wall_time(engine, game, *ONE_THREAD))
    many, one = (figures["ms"] for figures in results)
    if workload == "physics":
        configure(game / "rendering.config", zoom_factor=0.04)  # Shows the whole pile.
    same = last_picture(engine, game) == last_picture(engine, game, *ONE_THREAD)

    yield Row(
        f"{label}: wall time a frame",
        f"{number(many)} ms",
        "one thread",
        f"{number(one)} ms",
        number(many / one),
        "< 1 ×",
        many < one,
    )
    outcome = "identical" if same else "different"
    yield Row(f"{label}: screenshot", outcome, "one thread", goal="identical", met=same)


def threads(rig: Rig) -> Iterator[Row]:
    yield from rows_for(rig, rig.engine, "particles", "particles")
    for engine in filter(None, (rig.engine, rig.box2d3_engine)):
        version = engine.box2d_version()
        if not version.startswith("2."):  # Box2D 2.4 has no use for threads.
            yield from rows_for(rig, engine, "physics", f"physics, Box2D {version}")
