"""Expected pictures, as PNG files or as rows of letters, and their comparison with screenshots."""

import io
import re
from pathlib import Path

from PIL import Image

Colour = tuple[int, ...]

PALETTE: dict[str, Colour] = {
    ".": (255, 255, 255, 255),
    "#": (0, 0, 0, 255),
    "R": (255, 0, 0, 255),
    "G": (0, 255, 0, 255),
    "B": (0, 0, 255, 255),
    "Y": (255, 255, 0, 255),
    "C": (0, 255, 255, 255),
    "M": (255, 0, 255, 255),
    "?": (0, 0, 0, 0),  # A transparent pixel matches anything.
}
COLOUR_DEFINITION = re.compile(r"(\S) = (\d+) (\d+) (\d+)")
MOST_COLUMNS_SHOWN = 48
MOST_PIXELS_LISTED = 5


def compare_picture(source: Path | str, screenshot: Path, tolerance: int) -> str | None:
    """A complaint, or None if no channel of any pixel is off by more than `tolerance`."""
    if not screenshot.is_file():
        return "no screenshot was written"
    palette = dict(PALETTE)
    expected = load_picture(source) if isinstance(source, Path) else _paint(source, palette)
    seen = load_picture(screenshot)
    if seen.size != expected.size:
        return f"the size is {seen.size}, not {expected.size}"

    wrong = [
        f"  at {i % seen.width},{i // seen.width}: expected {want}, seen {got}"
        for i, (want, got) in enumerate(zip(expected.getdata(), seen.getdata()))
        if want[3] and not _is_near(want, got, tolerance)
    ]
    if not wrong:
        return None
    lines = [f"{len(wrong)} pixels differ", *wrong[:MOST_PIXELS_LISTED]]
    if seen.width <= MOST_COLUMNS_SHOWN:
        lines.append("  expected | seen (* is a colour without a letter)")
        rows = zip(_spell(expected, palette, tolerance), _spell(seen, palette, tolerance))
        lines += [f"  {left} | {right}" for left, right in rows]
    return "\n".join(lines)


def load_picture(path: Path) -> Image.Image:
    with Image.open(path) as image:
        return image.convert("RGBA")


def png_from_rows(*rows: str) -> bytes:
    """An image file for a game, from rows of palette letters; `?` is transparent."""
    file = io.BytesIO()
    _paint("\n".join(rows), dict(PALETTE)).save(file, "PNG")
    return file.getvalue()


def _paint(text: str, palette: dict[str, Colour]) -> Image.Image:
    """Adds the colours that `text` defines to `palette`."""
    rows = []
    for line in text.splitlines():
        if definition := COLOUR_DEFINITION.fullmatch(line):
            letter, *channels = definition.groups()
            palette[letter] = (*map(int, channels), 255)
        elif line:
            rows.append(line)
    if len({len(row) for row in rows}) != 1:
        raise ValueError("the rows of a picture must have one length")
    image = Image.new("RGBA", (len(rows[0]), len(rows)))
    image.putdata([palette[letter] for row in rows for letter in row])
    return image


def _spell(image: Image.Image, palette: dict[str, Colour], tolerance: int) -> list[str]:
    letters = "".join(
        next((name for name, colour in palette.items() if _is_near(colour, pixel, tolerance)), "*")
        for pixel in image.getdata()
    )
    return [letters[i : i + image.width] for i in range(0, len(letters), image.width)]


def _is_near(a: Colour, b: Colour, tolerance: int) -> bool:
    return all(abs(x - y) <= tolerance for x, y in zip(a, b))
