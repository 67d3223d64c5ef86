"""Reads the project's Markdown pages, for the tests that hold them to the engine."""

import re
import sys
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DOCS = ROOT / "docs"
sys.path.append(str(ROOT / "scripts"))
import write_reference  # noqa: E402

ENTRIES = write_reference.read_definitions()
DECLARATIONS = "\n".join(p.read_text("utf-8") for p in write_reference.DEFINITIONS.glob("*.lua"))

PLACES = ("*.md", "docs/*.md", "resources/*.md", "examples/**/*.md", "tests/*.md")
PAGES = {path: path.read_text("utf-8") for place in PLACES for path in sorted(ROOT.glob(place))}

FENCE = re.compile(r"^ *```(\w*)[^\n]*\n(.*?)^ *```$", re.DOTALL | re.MULTILINE)


@dataclass
class Block:
    """A fenced example. `place` is its page and line."""

    place: str
    text: str


def page(name: str) -> str:
    return PAGES[DOCS / name]


def prose(text: str) -> str:
    return FENCE.sub("", text)


def blocks(language: str) -> Iterator[Block]:
    for path, text in PAGES.items():
        for match in FENCE.finditer(text):
            if match[1] == language:
                line = text.count("\n", 0, match.start()) + 1
                yield Block(f"{path.relative_to(ROOT)}:{line}", textwrap.dedent(match[2]))


def code_spans(text: str) -> list[str]:
    """What stands in backticks."""
    return re.findall(r"(?<!`)`([^`]+)`(?!`)", prose(text).replace("`` ` ``", ""))


def section(name: str, heading: str) -> str:
    """Up to the next heading of any level."""
    return re.split(r"^#+ ", prose(page(name)).split(f"# {heading}\n")[1], flags=re.MULTILINE)[0]


def rows(text: str) -> Iterator[list[str]]:
    """The cells of each row of each table."""
    for line in text.splitlines():
        if line.startswith("| "):
            yield [cell.strip() for cell in re.split(r"(?<!\\)\|", line)[1:-1]]


def option_entries(options_class: str) -> list[write_reference.Entry]:
    """Its fields in the definitions, with those that it inherits."""
    parents = re.search(rf"---@class {options_class}\b(.*)", DECLARATIONS)[1]
    inherited = [entry for name in re.findall(r"[\w.]+", parents) for entry in option_entries(name)]
    return inherited + [entry for entry in ENTRIES if entry.owner == options_class]


def option_keys(options_type: str) -> set[str]:
    """Of a class, or of a table type that is written in place."""
    if options_type.startswith("{"):
        return set(re.findall(r"(\w+):", options_type))
    return {entry.name for entry in option_entries(options_type)}


def functions_with_options() -> Iterator[tuple[str, dict[str, str]]]:
    """Each one's name, and the types of its parameters."""
    for block in DECLARATIONS.split("\n\n"):
        types = dict(re.findall(r"---@param (\w+)\?? (.*)", block))
        if "options" in types:
            yield re.search(r"^function ([\w.:]+)", block, re.MULTILINE)[1], types
