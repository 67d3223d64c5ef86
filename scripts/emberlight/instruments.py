"""The band, and the room that it plays in."""

import subprocess
from array import array
from functools import cache
from pathlib import Path

from synth import RATE, Sound, Timbre, mixed, noise, note, sweep

FLUTE: Timbre = ((1, 0.8, 0.9), (1.004, 0.25, 0.6), (2, 0.25, 1.6), (3, 0.14, 2.5), (5, 0.03, 5))
REED: Timbre = ((1, 0.8, 1.2), (2.003, 0.3, 1.5), (3, 0.32, 2), (5, 0.14, 4), (7, 0.06, 7))
MUSIC_BOX: Timbre = ((1, 1, 2.6), (2, 0.2, 5), (4, 0.2, 9), (6.3, 0.05, 30))
HARP: Timbre = ((1, 1, 5), (2, 0.45, 8), (3, 0.22, 13), (4, 0.1, 20))
# The minor third above the prime is what makes a bell sound like one.
GREAT_BELL: Timbre = (
    (0.5, 0.5, 1), (1, 0.8, 1.5), (1.19, 0.45, 2), (1.5, 0.25, 2.6), (2, 0.7, 2.2), (3, 0.3, 4),
    (4.1, 0.2, 7),
)  # fmt: skip


def pitch_of(name: str) -> int:
    """The MIDI number of a name such as A4, F#5 or Bb3."""
    accidental = {"#": 1, "b": -1}.get(name[1], 0)
    return "C.D.EF.G.A.B".index(name[0]) + accidental + 12 * (int(name[-1]) + 1)


def play(timbre: Timbre, name: str, seconds: float) -> Sound:
    return note(timbre, pitch_of(name), seconds)


@cache
def drum(letter: str) -> Sound:
    """A kick, snare, hat or clock's tick, by its first letter."""
    parts = {
        "k": lambda: [(0, sweep(140, 42, 0.18, 1.5), 1)],
        "s": lambda: [(0, noise(0.16, 0.5), 0.45), (0, sweep(230, 160, 0.08), 0.35)],
        "h": lambda: [(0, noise(0.045, 1), 0.16)],
        "t": lambda: [(0, sweep(1500, 1250, 0.035), 0.45), (0, noise(0.012, 0.9), 0.25)],
    }
    return mixed(*parts[letter]())


def write_loop(path: Path, sound: Sound, reverberance: int) -> None:
    """Writes a stereo loop whose start holds the reverberation of its own end."""
    lead_in = sound[-4 * RATE :]
    source = ["-t", "f32", "-r", str(RATE), "-c", "1", "-"]
    room = ["channels", "2", "reverb", str(reverberance), "50", "100", "100", "20", "-2"]
    trim = ["trim", f"{len(lead_in)}s", "gain", "-n", "-5"]
    command = ["sox", "-R", *source, "-C", "1", str(path), *room, *trim]
    subprocess.run(command, input=array("f", lead_in + sound).tobytes(), check=True)
