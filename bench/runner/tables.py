"""Results, and their form in Markdown."""

import math
from dataclasses import dataclass

HEADER = (
    "| Measure | Troupe | Against | Figure | Ratio | Goal | Result |\n"
    "| --- | ---: | --- | ---: | ---: | --- | --- |"
)


def number(value: float) -> str:
    """At least three significant digits, with no exponent."""
    digits = 2 - math.floor(math.log10(abs(value))) if value else 0
    return f"{value:,.{max(digits, 0)}f}"


@dataclass(frozen=True)
class Row:
    measure: str
    ours: str
    against: str = ""
    theirs: str = ""
    ratio: str = ""
    goal: str = ""
    met: bool | None = None  # None when the row has no goal.

    def markdown(self) -> str:
        result = {True: "met", False: "**missed**", None: ""}[self.met]
        cells = (self.measure, self.ours, self.against, self.theirs, self.ratio, self.goal, result)
        return f"| {' | '.join(cells)} |"


def compare(
    measure: str,
    ours: float,
    against: str,
    theirs: float,
    at_most: float | None = None,
    unit: str = "ms",
) -> Row:
    """A row whose goal, if it has one, is a limit on ours / theirs."""
    # A net figure can drown in noise, and must not then pass for a good ratio.
    ratio = ours / theirs if ours > 0 and theirs > 0 else None
    return Row(
        measure,
        f"{number(ours)} {unit}",
        against,
        f"{number(theirs)} {unit}",
        "too noisy" if ratio is None else number(ratio),
        "" if at_most is None else f"≤ {at_most:g} ×",
        None if at_most is None else ratio is not None and ratio <= at_most,
    )


def limit(measure: str, value: float, unit: str, at_most: float) -> Row:
    """A row whose goal is a limit on the figure itself."""
    goal = f"≤ {at_most:g} {unit}"
    return Row(measure, f"{number(value)} {unit}", goal=goal, met=value <= at_most)
