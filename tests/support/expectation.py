"""Reads a scene's expect.txt, whose format tests/README.md describes."""

import json
import re
import shlex
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

SECTION_HEADER = re.compile(r"^--- (\w+)((?: \d+)*)\n", re.MULTILINE)


class ExpectationError(Exception):
    """The scene itself is written wrongly."""


@dataclass
class Expectation:
    frames: int = 1
    args: list[str] = field(default_factory=list)
    exit_code: int = 0
    fonts: list[str] = field(default_factory=list)
    tolerance: int = 0
    stdout: str = ""
    stderr_fragments: list[str] = field(default_factory=list)
    draws: list[dict[str, Any]] | None = None
    draw_frames: list[int] = field(default_factory=list)  # Empty means every frame.
    pictures: dict[int, Path | str] = field(default_factory=dict)  # A PNG, or rows of letters.


def load_expectation(scene: Path) -> Expectation:
    path = scene / "expect.txt"
    if not path.is_file():
        raise ExpectationError(f"{path} is missing")
    expectation = Expectation()
    settings, *sections = SECTION_HEADER.split(path.read_text(encoding="utf-8"))
    try:
        for line in settings.splitlines():
            if line.strip() and not line.startswith("#"):
                _read_setting(expectation, line)
        for name, numbers, body in zip(sections[::3], sections[1::3], sections[2::3]):
            _read_section(expectation, name, [int(n) for n in numbers.split()], body)
        for picture in scene.glob("frame-*.png"):
            expectation.pictures[int(picture.stem.removeprefix("frame-"))] = picture
    except ValueError as error:
        raise ExpectationError(f"{path}: {error}") from error

    # Silence alone proves nothing: a probe that never ran is silent too.
    if not (
        expectation.stdout
        or expectation.stderr_fragments
        or expectation.draws
        or expectation.pictures
    ):
        raise ExpectationError(f"{path} expects no output, message, draw or picture")
    return expectation


def _read_setting(expectation: Expectation, line: str) -> None:
    name, _, value = line.partition(":")
    if name == "frames":
        expectation.frames = int(value)
    elif name == "args":
        expectation.args += shlex.split(value)
    elif name == "exit":
        expectation.exit_code = int(value)
    elif name == "font":
        expectation.fonts.append(value.strip())
    elif name == "tolerance":
        expectation.tolerance = int(value)
    else:
        raise ValueError(f"unknown setting '{line}'")


def _read_section(expectation: Expectation, name: str, frames: list[int], body: str) -> None:
    lines = [line for line in body.splitlines() if line.strip()]
    if name == "stdout":
        expectation.stdout = body
    elif name == "stderr":
        expectation.stderr_fragments = lines
    elif name == "draws":
        expectation.draws = [json.loads(line) for line in lines]
        expectation.draw_frames = frames
    elif name == "picture" and frames:
        expectation.pictures.update({frame: body for frame in frames})
    else:
        raise ValueError(f"unknown section '{name}', or a picture without a frame")
