"""The command line, and the list of benchmarks."""

import argparse
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from pathlib import Path

from . import feel, machine, paired, scale, tables, threads, tilemaps
from .display import virtual_display
from .games import ROOT, Games
from .processes import BenchError
from .rig import Engine, Rig

Benchmark = Callable[[Rig], Iterator[tables.Row]]

# A benchmark goes by its function's name on the command line.
SECTIONS: dict[str, list[Benchmark]] = {
    "CPU time a frame": [
        paired.update,
        paired.sprites,
        paired.churn,
        paired.particles,
        paired.physics,
        paired.text,
    ],
    "Growth": [scale.growth, scale.idle, scale.still_sprites, tilemaps.tilemap],
    "Large scenes": [scale.scene, scale.memory],
    "Smoothness": [feel.smoothness],
    "Starting and waiting": [feel.start, feel.headless, feel.waiting],
    "Threads": [threads.threads],
}
NAMES = [benchmark.__name__ for section in SECTIONS.values() for benchmark in section]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="bench/run", description="Measures the engine and prints Markdown tables."
    )
    add = parser.add_argument
    add("names", nargs="*", metavar="NAME", help=f"any of {', '.join(NAMES)}; the default is all")
    add("--runs", type=int, default=3, metavar="N", help="take the best of N runs (default: 3)")
    add("--engine", type=Path, metavar="PATH", help="measure this; install and build nothing")
    add("--engine-box2d3", type=Path, metavar="PATH", help="a second build, for the physics rows")
    add("--real-display", action="store_true", help="use the desktop's display, GPU and sound")
    arguments = parser.parse_args()
    if arguments.runs < 1:
        parser.error("--runs must be at least 1")
    for name in arguments.names:
        if name not in NAMES:
            parser.error(f"no benchmark '{name}'; choose from {', '.join(NAMES)}")
    return arguments


def build_engine() -> Path:
    # A failed installation is not fatal: the tools may be there from some other source.
    subprocess.run([ROOT / "scripts/install-packages", "bench"], check=False)
    if subprocess.run([ROOT / "scripts/run", "--version"], stdout=subprocess.DEVNULL).returncode:
        raise BenchError("the engine did not build")
    return ROOT / "build/engine"


def print_tables(rig: Rig, names: list[str]) -> bool:
    """Prints each row as it comes. Returns whether every measurement could be made."""
    complete = True
    for title, benchmarks in SECTIONS.items():
        heading = f"\n### {title}\n\n{tables.HEADER}\n"
        for benchmark in benchmarks:
            if benchmark.__name__ not in names:
                continue
            try:
                for row in benchmark(rig):
                    print(heading + row.markdown(), flush=True)
                    heading = ""
            except BenchError as error:
                print(f"bench: {benchmark.__name__}: {error}", file=sys.stderr)
                complete = False
    return complete


def measure(arguments: argparse.Namespace, folder: Path) -> bool:
    def engine_at(path: Path) -> Engine:
        return Engine(path.resolve(), folder / "saves")

    engine = engine_at(arguments.engine or build_engine())
    second = engine_at(arguments.engine_box2d3) if arguments.engine_box2d3 else None
    rig = Rig(engine, second, Games(folder), arguments.runs)
    print(machine.describe(rig, arguments.real_display), flush=True)
    with nullcontext() if arguments.real_display else virtual_display():
        return print_tables(rig, arguments.names or NAMES)


def main() -> int:
    arguments = parse_arguments()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that Xvfb is stopped too.
    try:
        with tempfile.TemporaryDirectory(prefix="troupe-bench-") as folder:
            return 0 if measure(arguments, Path(folder).resolve()) else 1
    except (BenchError, OSError) as error:
        print(f"bench: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
