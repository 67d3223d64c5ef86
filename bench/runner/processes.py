"""Runs programs, and reads the figures that they print."""

import re
import shlex
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Sequence
from pathlib import Path

Command = Sequence[str | Path]
Figures = dict[str, float]
Trial = Callable[[], Figures]

TIMEOUT_SECONDS = 300


class BenchError(Exception):
    """A measurement could not be made. Missing a goal is not an error."""


def failure(command: Command, cause: str) -> BenchError:
    return BenchError(f"{shlex.join(map(str, command))}: {cause.strip()}")


def output_of(command: Command, folder: Path | None = None) -> str:
    try:
        done = subprocess.run(
            command, cwd=folder, capture_output=True, text=True, timeout=TIMEOUT_SECONDS
        )
    except subprocess.TimeoutExpired:
        raise failure(command, f"still running after {TIMEOUT_SECONDS} s") from None
    if done.returncode != 0:
        raise failure(command, f"exit code {done.returncode}\n{done.stderr}")
    return done.stdout


def figures_of(command: Command, folder: Path | None = None) -> Figures:
    """Each line of output that is a name and a number, and the run's duration as `ms_wall`."""
    start = time.perf_counter()
    output = output_of(command, folder)
    figures = {"ms_wall": (time.perf_counter() - start) * 1000}
    for name, number in re.findall(r"^(\w+) (\d+\.?\d*)$", output, re.MULTILINE):
        figures[name] = float(number)
    return figures


def time_until_shown(command: Command) -> Figures:
    """`ms_shown`: the wall time from starting the program until it prints the line "shown"."""
    with tempfile.TemporaryFile("w+") as errors:
        start = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors, text=True) as process:
            watchdog = threading.Timer(TIMEOUT_SECONDS, process.kill)
            watchdog.daemon = True
            watchdog.start()
            assert process.stdout
            shown = [time.perf_counter() for line in process.stdout if line == "shown\n"]
        watchdog.cancel()
        if not shown:
            errors.seek(0)
            raise failure(command, f"showed no frame\n{errors.read()}")
    return {"ms_shown": (shown[0] - start) * 1000}


def best_of(runs: int, *trials: Trial) -> list[Figures]:
    """Each trial's lowest figures. Trials take turns, so that a slow spell hits all alike."""
    rounds = [[trial() for trial in trials] for _ in range(runs)]
    return [
        {name: min(figures[name] for figures in results) for name in results[0]}
        for results in zip(*rounds)
    ]
