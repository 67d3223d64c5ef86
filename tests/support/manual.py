"""Reads the listings of a page of the manual, so that tests run what the reader is shown."""

import re
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

FENCE = re.compile(r"^```(\w+)\n(.*?)^```\n", re.MULTILINE | re.DOTALL)
FILE_NAME = re.compile(r"`([\w/-]+\.[a-z]+)`")


@dataclass
class Listing:
    section: str
    language: str
    text: str
    file: str  # The last one that the page has named.

    def apply(self, folder: Path) -> None:
        """Writes the file, or makes the change of a diff, which must fit in exactly one place."""
        path = folder / self.file
        text = self.text
        if self.language == "diff":
            old, new, text = self._without("+"), self._without("-"), path.read_text("utf-8")
            if text.count(old) != 1:
                raise AssertionError(f"{self.file} has this {text.count(old)} times:\n{old}")
            text = text.replace(old, new)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")

    def _without(self, mark: str) -> str:
        return "".join(line[1:] + "\n" for line in self.text.splitlines() if line[:1] != mark)


def read_listings(page: str) -> list[Listing]:
    """`page` is a path from the top of the repository."""
    parts = FENCE.split((ROOT / page).read_text("utf-8"))
    listings, section, file = [], "", ""
    for prose, language, text in zip(parts[0::3], parts[1::3], parts[2::3]):
        section = [section, *re.findall(r"^## (.*)", prose, re.MULTILINE)][-1]
        file = [file, *FILE_NAME.findall(prose)][-1]
        listings.append(Listing(section, language, text, file))
    return listings
