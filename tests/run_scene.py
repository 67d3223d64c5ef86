#!/usr/bin/env python3
"""Plays one regression scene headless and compares the run with the scene's expect.txt."""

import argparse
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from support.compare import compare_draws, compare_stderr, compare_stdout
from support.expectation import Expectation, ExpectationError, load_expectation
from support.process import describe_crash, font_path, run_process

# Names inside the temporary folder where the engine runs.
GAME = "game"
DRAW_LOG = "draws.jsonl"


def screenshot_name(frame: int) -> str:
    return f"frame-{frame}.png"


def copy_game(scene: Path, expectation: Expectation, work: Path) -> None:
    """A copy gives every scene the same path in messages, and room for the fonts it borrows."""
    shutil.copytree(scene, work / GAME, symlinks=True)
    for name in expectation.fonts:
        font = work / GAME / name
        font.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(font_path(), font)


def engine_arguments(scene: Path, expectation: Expectation) -> list[str]:
    arguments = [GAME, "--headless", "--frames", str(expectation.frames), "--save-dir", "save"]
    arguments += ["--limit", "callback_seconds=120"]  # The sanitizers make heavy scenes slow.
    if (scene / "input.replay").is_file():
        arguments += ["--replay", f"{GAME}/input.replay"]
    if expectation.draws is not None:
        arguments += ["--draw-log", DRAW_LOG]
    for frame in expectation.pictures:
        arguments += ["--screenshot", f"{frame}:{screenshot_name(frame)}"]
    return arguments + expectation.args


def find_faults(
    expectation: Expectation, run: subprocess.CompletedProcess[str], work: Path
) -> list[str]:
    faults = [
        describe_crash(run.returncode, run.stderr),
        compare_stdout(expectation.stdout, run.stdout),
        compare_stderr(expectation.stderr_fragments, run.stderr),
    ]
    if run.returncode != expectation.exit_code:
        faults.append(f"the exit code is {run.returncode}, not {expectation.exit_code}")
    if expectation.draws is not None:
        log = work / DRAW_LOG
        text = log.read_text(encoding="utf-8") if log.is_file() else ""
        faults.append(compare_draws(expectation.draws, expectation.draw_frames, text))
    if expectation.pictures:
        from support.pictures import compare_picture  # Pillow is slow to import.

        for frame, source in sorted(expectation.pictures.items()):
            fault = compare_picture(source, work / screenshot_name(frame), expectation.tolerance)
            faults.append(fault and f"frame {frame}: {fault}")
    return [fault for fault in faults if fault]


def play_scene(engine: Path, scene: Path, picture_folder: Path | None) -> bool:
    expectation = load_expectation(scene)
    with tempfile.TemporaryDirectory(prefix="troupe-scene-") as folder:
        work = Path(folder)
        copy_game(scene, expectation, work)
        run = run_process([str(engine.resolve()), *engine_arguments(scene, expectation)], work)
        faults = find_faults(expectation, run, work)
        if picture_folder:
            picture_folder.mkdir(parents=True, exist_ok=True)
            for picture in work.glob("frame-*.png"):
                print("wrote", shutil.copy(picture, picture_folder))

    if faults:
        print(f"FAILED {scene}\n{shlex.join(run.args)}", *faults, sep="\n\n")
        if run.stderr:
            print(f"\nstandard error was:\n{run.stderr}")
    return not faults


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine", type=Path, help="the engine executable")
    parser.add_argument("scene", type=Path, help="a folder tests/scenes/AREA/NAME")
    parser.add_argument(
        "--write-pictures", type=Path, metavar="DIR", help="keep the run's screenshots in DIR"
    )
    options = parser.parse_args()
    try:
        return 0 if play_scene(options.engine, options.scene, options.write_pictures) else 1
    except (ExpectationError, subprocess.TimeoutExpired) as error:
        print(f"FAILED {options.scene}\n{error}")
        return 1


if __name__ == "__main__":
    sys.exit(main())
