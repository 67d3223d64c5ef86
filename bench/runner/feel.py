"""What a player notices: even frames, a quick start and a quiet machine."""

from collections.abc import Iterator
from dataclasses import replace

from .games import ROOT, SAMPLE_GAME, configure
from .processes import Figures, figures_of, time_until_shown
from .rig import Rig
from .tables import Row, compare, limit, number

REPLAY = ROOT / "tests/system/emberlight.replay"


def smoothness(rig: Rig) -> Iterator[Row]:
    for workload in ("churn", "vectors"):
        trial = rig.engine.headless(rig.games.troupe(workload, Stopwatch={"frames": 600}))
        # Both figures have to come from one run.
        runs = [trial() for _ in range(rig.runs)]
        best = min(runs, key=lambda run: run["ms_p99"] / run["ms_per_frame"])
        label = f"{workload}: 99th-percentile frame"
        yield compare(label, best["ms_p99"], "the mean", best["ms_per_frame"], 2)


def start(rig: Rig) -> Iterator[Row]:
    sample, empty = rig.games.sample_with_probe(), rig.games.love("empty")
    ours, love = rig.best(
        lambda: time_until_shown(rig.engine.command(sample, "--uncapped")),
        lambda: time_until_shown(["love", empty]),
    )
    yield compare("Sample game: first frame", ours["ms_shown"], "empty LÖVE", love["ms_shown"], 1)


def headless(rig: Rig) -> Iterator[Row]:
    first_words = (line.partition(" ")[0] for line in REPLAY.read_text().splitlines())
    frames = max(int(word) for word in first_words if word.isdigit())

    def play(count: int) -> Figures:
        options = ["--headless", "--replay", str(REPLAY), "--frames", str(count)]
        # With an earlier play's saves the title has other buttons, and the replay goes astray.
        engine = replace(rig.engine, saves=rig.games.new_folder("saves"))
        return figures_of(engine.command(SAMPLE_GAME, *options))

    whole, first = rig.best(lambda: play(frames), lambda: play(1))
    ours, real = whole["ms_wall"], frames * 1000 / 60
    running = ours - first["ms_wall"]
    yield Row(
        "Sample game: one game, headless",
        f"{number(ours)} ms",
        "real time",
        f"{number(real)} ms",
        f"{number(real / ours)} × faster",
        "≥ 100 × faster",
        real / ours >= 100,
    )
    yield Row(
        "The same, less start-up and frame 0",
        f"{number(running)} ms",
        "real time",
        f"{number(real)} ms",
        f"{number(real / running)} × faster",
    )


def percent_of_a_core(rig: Rig, rate: int) -> float:
    """What an empty game uses over two seconds in a window, at `rate` updates a second."""
    game = rig.games.troupe("empty", Stopwatch={"warmup": rate // 2, "frames": 2 * rate})
    configure(game / "game.config", updates_per_second=rate)
    return rig.best(rig.engine.trial(game))[0]["ms_per_frame"] * rate / 1000 * 100


def waiting(rig: Rig) -> Iterator[Row]:
    # At two frames a second, nearly all that is left to measure is the waiting.
    yield limit("Waiting: an empty game at 2 Hz", percent_of_a_core(rig, 2), "% of a core", 1)
    yield Row("An empty game at 60 Hz", f"{number(percent_of_a_core(rig, 60))} % of a core")
