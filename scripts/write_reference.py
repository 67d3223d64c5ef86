#!/usr/bin/env python3
"""Writes the manual's API tables and docs/reference.md from support/definitions/.

Usage: scripts/write_reference.py [--check]

A page asks for a table with two lines, and the table goes between them:

    <!-- api: Input.GetKey..Input.GetKeyUp -->
    <!-- end -->

It names one entry, a run of them in the order of their file, or a class for all its fields. Every
function has to be on exactly one page. --check writes nothing, and fails on a stale page.
"""

import itertools
import re
import sys
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
DOCS = ROOT / "docs"
DEFINITIONS = ROOT / "support/definitions"

TABLE = re.compile(r"(<!-- api: (\S+) -->\n).*?(<!-- end -->)", re.DOTALL)
HEADING = re.compile(r"^#+ (.*)", re.MULTILINE)
CLASS = re.compile(r"---@class ([\w.]+)")
FIELD = re.compile(r"---@field (\w+)\?? .*?(?: # (.*))?")
PARAMETER = re.compile(r"---@param ([\w.]+)(\??) ")
LOCAL = re.compile(r"local (\w+) = \{\}")
FUNCTION = re.compile(r"function (\w+)([.:])(\w+)\((.*)\)")

INDEX_HEAD = """# API index

Every function, method and built-in component, with a link to where the manual describes it. Editors
show the same text; see [Starting a game](starting-a-game.md#editor-support).

<!-- Written by scripts/write_reference.py. -->

| Table or class | Members |
| --- | --- |
"""


@dataclass
class Entry:
    """A function, a method or a field."""

    owner: str
    separator: str
    name: str
    text: str
    call: str = ""  # Empty for a field.
    default: str = ""
    places: list[str] = field(default_factory=list)

    @property
    def key(self) -> str:
        return self.owner + self.separator + self.name


def read_field(owner: str, name: str, text: str) -> Entry:
    meaning, _, default = text.partition(" Default: ")
    return Entry(owner, ".", name, meaning, default=default.removesuffix("."))


def read_function(match: re.Match[str], owner: str, text: str, optional: set[str]) -> Entry:
    receiver, separator, name, parameters = match.groups()
    shown = [f"[{p}]" if p in optional else p for p in parameters.split(", ") if p]
    call = f"{receiver}{separator}{name}({', '.join(shown)})"
    return Entry(owner if separator == ":" else receiver, separator, name, text, call)


def read_file(path: Path) -> list[Entry]:
    entries: list[Entry] = []
    class_of: dict[str, str] = {}
    current = ""
    words: list[str] = []
    optional: set[str] = set()
    for line in path.read_text(encoding="utf-8").splitlines():
        if match := CLASS.match(line):
            current, words = match[1], []
        elif match := FIELD.fullmatch(line):
            entries.append(read_field(current, match[1], match[2] or " ".join(words)))
            words = []
        elif match := PARAMETER.match(line):
            optional |= {match[1]} if match[2] else set()
        elif match := LOCAL.match(line):
            class_of[match[1]] = current
        elif match := FUNCTION.match(line):
            entries.append(
                read_function(match, class_of.get(match[1], ""), " ".join(words), optional)
            )
        elif not line:
            words, optional = [], set()
        elif line.startswith("---") and not line.startswith(("---@", "---|")):
            words.append(line.removeprefix("---"))
    return entries


def read_definitions() -> list[Entry]:
    return [entry for path in sorted(DEFINITIONS.glob("*.lua")) for entry in read_file(path)]


def select(entries: list[Entry], wanted: str) -> list[Entry]:
    if fields := [entry for entry in entries if entry.owner == wanted and not entry.call]:
        return fields
    keys = [entry.key for entry in entries]
    ends = wanted.split("..")
    if missing := [end for end in ends if end not in keys]:
        sys.exit(f"a page asks for {missing[0]}, which support/definitions/ does not have")
    run = entries[keys.index(ends[0]) : keys.index(ends[-1]) + 1]
    if not run:
        sys.exit(f"a page asks for {wanted}, which are in the other order")
    return [entry for entry in run if bool(entry.call) == bool(run[0].call)]


def row(*cells: str) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |\n"


def table_of(entries: list[Entry]) -> str:
    """Neighbours with the same description share a row."""
    has_defaults = any(entry.default for entry in entries)
    head = ["Call", "Does"] if entries[0].call else ["Name", "Meaning"]
    if entries[0].owner == "Component":
        head = ["Callback", "Called"]
    head[1:1] = ["Default"] * has_defaults
    rows = [row(*head), row(*["---"] * len(head))]
    for text, neighbours in itertools.groupby(entries, lambda entry: entry.text):
        group = list(neighbours)
        names = ", ".join(f"`{entry.call or entry.name}`" for entry in group)
        defaults = [entry.default for entry in group]
        default = ", ".join(defaults if len(set(defaults)) > 1 else defaults[:1])
        rows.append(row(names, *[default] * has_defaults, text.removesuffix(".")))
    return "".join(rows)


def anchor_of(heading: str) -> str:
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def fill_page(path: Path, entries: list[Entry]) -> str:
    page = path.read_text(encoding="utf-8")

    def fill(match: re.Match[str]) -> str:
        heading = HEADING.findall(page, 0, match.start())[-1]
        chosen = select(entries, match[2])
        for entry in chosen:
            entry.places.append(f"{path.name}#{anchor_of(heading)}")
        return f"{match[1]}{table_of(chosen)}\n{match[3]}"

    return TABLE.sub(fill, page)


def index_of(entries: list[Entry]) -> str:
    """A class's fields are linked as one."""
    members: dict[str, dict[str, str]] = {}
    for entry in entries:
        if entry.places and (entry.call or not entry.owner.startswith("troupe.")):
            label = f"`{entry.separator}{entry.name}`" if entry.call else "properties"
            owner = members.setdefault(entry.owner.removeprefix("troupe."), {})
            owner.setdefault(label, f"[{label}]({entry.places[0]})")
    owners = sorted(members, key=str.lower)
    return INDEX_HEAD + "".join(row(f"`{o}`", " ".join(members[o].values())) for o in owners)


def faults_of(entry: Entry) -> list[str]:
    if not entry.text:
        return [f"{entry.key} has no description"]
    if len(entry.places) > 1:
        return [f"{entry.key} is in several tables: {', '.join(entry.places)}"]
    if entry.call and not entry.places:
        return [f"{entry.key} is on no page; add <!-- api: {entry.key} --> and <!-- end --> to one"]
    return []


def main() -> None:
    if sys.argv[1:] not in ([], ["--check"]):
        sys.exit(__doc__)
    entries = read_definitions()
    pages = {path: fill_page(path, entries) for path in sorted(DOCS.glob("*.md"))}
    pages[DOCS / "reference.md"] = index_of(entries)
    faults = [fault for entry in entries for fault in faults_of(entry)]
    for path, text in pages.items():
        if path.exists() and path.read_text(encoding="utf-8") == text:
            continue
        if sys.argv[1:]:
            faults.append(f"docs/{path.name} is stale; edit support/definitions/, then run this")
        else:
            path.write_text(text, encoding="utf-8")
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
