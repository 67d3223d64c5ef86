"""Draws and synthesises every image and sound of the game.

Usage: python3 examples/firefly-parade/tools [images] [audio]
Needs Pillow and SoX: scripts/install-packages assets
"""

import sys
from pathlib import Path

GAME = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(GAME.parents[1] / "scripts" / "media"))

import characters
import interface
import music
import scenery
import sound_effects
import synth


def write_images(folder: Path) -> None:
    for name, image in (scenery.images() | characters.images() | interface.images()).items():
        image.save(folder / f"{name}.png", optimize=True)


def write_audio(folder: Path) -> None:
    for name, samples in (sound_effects.clips() | music.clips()).items():
        synth.write_ogg(folder / f"{name}.ogg", samples)


def main() -> None:
    writers = {"images": write_images, "audio": write_audio}
    for kind in sys.argv[1:] or writers:
        if kind not in writers:
            sys.exit(__doc__)
        (GAME / kind).mkdir(exist_ok=True)
        writers[kind](GAME / kind)


if __name__ == "__main__":
    main()
