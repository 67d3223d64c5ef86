"""Zip archives, made by Python's own library."""

import warnings
import zipfile
from pathlib import Path


def write_zip(path: Path, files: list[tuple[str | zipfile.ZipInfo, str | bytes]]) -> Path:
    """The names are stored as they are given, however wrong."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        for name, contents in files:
            archive.writestr(name, contents)
    return path


def files_of(folder: Path, prefix: str = "") -> list[tuple[str | zipfile.ZipInfo, str | bytes]]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return [(prefix + path.relative_to(folder).as_posix(), path.read_bytes()) for path in paths]


def names_in(path: Path) -> list[str]:
    with zipfile.ZipFile(path) as archive:
        return archive.namelist()
