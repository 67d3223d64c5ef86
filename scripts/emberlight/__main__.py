"""Makes the pictures, tilesets, font and sound of Emberlight, the game in resources/.

Usage: python3 scripts/emberlight [sprites] [backdrops] [tilesets] [font] [effects] [music]
Needs Pillow, fontTools and SoX: scripts/install-packages assets
"""

import sys
from collections.abc import Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
GAME = ROOT / "resources"
sys.path.insert(0, str(ROOT / "scripts" / "media"))

import backdrops
import devices
import effects
import enemies
import font
import hero
import interface
import music
import props
import tilesets
import title
from pixels import Picture, save_sheet


def save_pictures(pictures: Mapping[str, Picture]) -> None:
    for name, picture in pictures.items():
        picture.save(GAME / "images" / f"{name}.png")


def save_sprites() -> None:
    sheets = {"hero": hero.clips()} | enemies.sheets() | props.sheets() | devices.sheets()
    for name, clips in sheets.items():
        save_sheet(GAME / "images" / f"{name}.png", clips)
    save_pictures(props.pictures() | devices.pictures() | interface.pictures())


def main() -> None:
    jobs = {
        "sprites": save_sprites,
        "backdrops": lambda: save_pictures(backdrops.pictures() | title.pictures()),
        "tilesets": lambda: tilesets.save_all(GAME),
        "font": lambda: font.save(GAME / "fonts" / "ember.ttf"),
        "effects": lambda: effects.save_all(GAME / "audio"),
        "music": lambda: music.save_all(GAME / "audio"),
    }
    if not set(sys.argv[1:]) <= set(jobs):
        sys.exit(__doc__)
    for folder in ("images", "maps", "fonts", "audio"):
        (GAME / folder).mkdir(parents=True, exist_ok=True)
    for name in sys.argv[1:] or jobs:
        jobs[name]()


if __name__ == "__main__":
    main()
