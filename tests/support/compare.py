"""Compares a run's text with what was expected. Each function gives a complaint, or None."""

import difflib
import json
import math
from typing import Any

Draw = dict[str, Any]


def compare_stdout(expected: str, seen: str) -> str | None:
    if expected == seen:
        return None
    return "standard output differs:\n" + _diff(expected.split("\n"), seen.split("\n"))


def compare_stderr(fragments: list[str], seen: str) -> str | None:
    if not fragments:
        return "standard error should be empty" if seen else None
    position = 0
    for fragment in fragments:
        found = seen.find(fragment, position)
        if found < 0:
            fault = "has this too early" if fragment in seen else "lacks"
            return f"standard error {fault}: {fragment}"
        position = found + len(fragment)
    return None


def compare_draws(expected: list[Draw], frames: list[int], log: str) -> str | None:
    try:
        seen = [json.loads(line, parse_constant=_refuse) for line in log.split("\n") if line]
    except ValueError as error:
        return f"the draw log is not JSON: {error}"
    if frames:
        seen = [draw for draw in seen if draw["frame"] in frames]
    seen = [_as_expected(*pair) for pair in zip(seen, expected)] + seen[len(expected) :]
    if seen == expected:
        return None
    return "the draw log differs:\n" + _diff(_json_lines(expected), _json_lines(seen))


def _refuse(constant: str) -> None:
    raise ValueError(f"it holds {constant}")


def _as_expected(seen: Draw, expected: Draw) -> Draw:
    """Keeps only the expected fields, and forgives the rounding of single-precision numbers."""
    return {
        name: value if _is_close(value, seen.get(name)) else seen.get(name)
        for name, value in expected.items()
    }


def _is_close(a: Any, b: Any) -> bool:
    numbers = isinstance(a, (int, float)) and isinstance(b, (int, float))
    return numbers and math.isclose(a, b, rel_tol=1e-6, abs_tol=1e-5)


def _json_lines(draws: list[Draw]) -> list[str]:
    return [json.dumps(draw, ensure_ascii=False) for draw in draws]


def _diff(expected: list[str], seen: list[str]) -> str:
    return "\n".join(difflib.unified_diff(expected, seen, "expected", "seen", lineterm=""))
