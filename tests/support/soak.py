"""Plays games headless for a long time with random input, and says whether their memory is flat."""

import argparse
import os
import random
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FRAMES_PER_MINUTE = 3600
SAMPLES = 60

# What the last third of a run may have over the middle third, in KiB. The first is for warming up.
MOST_HEAP_GROWTH, MOST_RESIDENT_GROWTH = 128, 2048

KEYS = ["left", "right", "up", "down", "space"] * 4 + ["return", "tab", "backspace", "delete"]
KEYS += list("adfgjkmrsw123456789")

# Its name sorts first, so it runs before any of the game's scripts can keep the real Quit.
GAUGE_FILE = "component_types/!gauge.lua"
GAUGE = """
Application.Quit = function() end
Application.AddTask("frame_end", function()
    if (Application.GetFrame() + 1) %% %d ~= 0 then return end
    local status <close> = io.open("/proc/self/status")
    local resident = status:read("a"):match("VmRSS:%%s*(%%d+)")
    collectgarbage()
    print("gauge", math.floor(collectgarbage("count")), resident, Scene.GetCurrent())
end)
"""


@dataclass
class Gauge:
    """In KiB: the lowest of the middle third of a run, and of the last. A leak raises the floor,
    where a game that fills up and starts over does not."""

    middle: int
    last: int

    def growth(self) -> int:
        return self.last - self.middle


@dataclass
class Result:
    heap: Gauge
    resident: Gauge

    def is_flat(self) -> bool:
        return (
            self.heap.growth() <= MOST_HEAP_GROWTH
            and self.resident.growth() <= MOST_RESIDENT_GROWTH
        )


def shipped_games() -> list[Path]:
    return [ROOT / "resources", *sorted(p.parent for p in ROOT.glob("examples/*/game.config"))]


def random_input(frames: int) -> str:
    """A restless player. Escape is rare, so that a game can be played to its end."""
    dice = random.Random(1)
    lines = ["seed 1"]
    for frame in range(0, frames, 6):
        later = frame + dice.randint(1, 40)
        if dice.random() < 0.6:
            key = "escape" if dice.random() < 0.002 else dice.choice(KEYS)
            lines += [f"{frame} key_down {key}", f"{later} key_up {key}"]
        elif dice.random() < 0.9:
            button = dice.choice([1, 1, 3])
            lines.append(f"{frame} mouse_move {dice.randrange(960)} {dice.randrange(540)}")
            lines += [f"{frame} mouse_down {button}", f"{later} mouse_up {button}"]
        else:
            lines += [f"{frame} scroll {dice.choice([-1, 1])}", f'{frame} text "é"']
    return "\n".join(lines) + "\n"


def compare_thirds(rows: list[list[str]]) -> Result:
    """A row is the heap, resident memory and scene. Scenes differ in size, so only those that are
    seen in both thirds count, if any is."""
    third = len(rows) // 3
    parts = rows[third : 2 * third], rows[2 * third :]
    shared = {row[2] for row in parts[0]} & {row[2] for row in parts[1]}

    def lowest(part: list[list[str]], column: int) -> int:
        return min(int(row[column]) for row in part if row[2] in shared or not shared)

    return Result(*(Gauge(*(lowest(part, column) for part in parts)) for column in (0, 1)))


def soak(engine: str, game: Path, frames: int) -> Result:
    """Raises RuntimeError if the game fails. It runs with --trust, so it has to be one's own."""
    with tempfile.TemporaryDirectory(prefix="troupe-soak-") as name:
        folder = Path(name)
        shutil.copytree(game / "resources" if (game / "resources").is_dir() else game, folder / "g")
        (folder / "g/component_types").mkdir(exist_ok=True)
        (folder / "g" / GAUGE_FILE).write_text(GAUGE % (frames // SAMPLES), encoding="utf-8")
        (folder / "input.replay").write_text(random_input(frames), encoding="utf-8")
        # With --stats, a headless run also sorts, places and batches each frame's draws.
        options = "--headless --strict --trust --replay input.replay --save-dir saves --stats stats"
        # AddressSanitizer holds freed memory back, which would look like growth.
        reuse = ":quarantine_size_mb=0:thread_local_quarantine_size_kb=0"
        run = subprocess.run(
            [str(Path(engine).resolve()), "g", "--frames", str(frames), *options.split()],
            cwd=folder,
            env=os.environ | {"ASAN_OPTIONS": os.environ.get("ASAN_OPTIONS", "") + reuse},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
    rows = [line.split("\t")[1:] for line in run.stdout.split("\n") if line.startswith("gauge\t")]
    if run.returncode != 0 or len(rows) < SAMPLES:
        raise RuntimeError(f"{game}: exit {run.returncode}, {len(rows)} samples\n{run.stderr}")
    return compare_thirds(rows)


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/soak", description=__doc__)
    parser.add_argument("games", nargs="*", type=Path, help="default: the sample and the examples")
    parser.add_argument("--minutes", type=int, default=60, help="of game time at 60 Hz (60)")
    parser.add_argument("--engine", default=str(ROOT / "build/engine"))
    arguments = parser.parse_args()
    if arguments.minutes < 1:
        parser.error("--minutes must be at least 1")
    print("| Game | Lua heap, KiB | Growth | Resident, KiB | Growth | Result |")
    print("| --- | ---: | ---: | ---: | ---: | --- |")
    all_flat = True
    for game in arguments.games or shipped_games():
        try:
            result = soak(arguments.engine, game, arguments.minutes * FRAMES_PER_MINUTE)
        except (RuntimeError, OSError) as error:
            print(error, file=sys.stderr)
            all_flat = False
            continue
        cells = [f"{one.last:,} | {one.growth():+,}" for one in (result.heap, result.resident)]
        verdict = "flat" if result.is_flat() else "**grows**"
        print(f"| `{game.name}` | {' | '.join(cells)} | {verdict} |", flush=True)
        all_flat &= result.is_flat()
    return 0 if all_flat else 1


if __name__ == "__main__":
    sys.exit(main())
