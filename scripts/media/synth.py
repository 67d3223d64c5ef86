"""A very small synthesiser. A sound is a list of mono samples; a pitch is a MIDI note number."""

import math
import subprocess
from array import array
from functools import cache
from pathlib import Path
from random import Random

Sound = list[float]
# For each partial: its frequency as a multiple of the note's, its level, and its decay a second.
Timbre = tuple[tuple[float, float, float], ...]

RATE = 44100

BELL: Timbre = ((1, 1, 5), (2, 0.25, 9), (4, 0.18, 16), (6.3, 0.05, 40))
PLUCK: Timbre = ((1, 1, 9), (2, 0.4, 14), (3, 0.2, 22), (4, 0.08, 30))
BASS: Timbre = ((1, 1, 3), (2, 0.5, 5), (3, 0.2, 9))
PAD: Timbre = ((0.997, 0.5, 0.3), (1.003, 0.5, 0.3), (2.002, 0.2, 0.5))


def silence(seconds: float) -> Sound:
    return [0.0] * round(seconds * RATE)


def faded(sound: Sound, attack: float, release: float) -> Sound:
    """Ramps both ends, over times in seconds, so that they do not click."""
    last = len(sound) - 1
    return [
        sample * min(1, i / (attack * RATE), (last - i) / (release * RATE))
        for i, sample in enumerate(sound)
    ]


@cache
def note(timbre: Timbre, pitch: int, seconds: float, attack: float = 0.004) -> Sound:
    step = math.tau * 440 * 2 ** ((pitch - 69) / 12) / RATE
    sound = [
        sum(
            level * math.exp(-decay * i / RATE) * math.sin(step * ratio * i)
            for ratio, level, decay in timbre
        )
        for i in range(round(seconds * RATE))
    ]
    return faded(sound, attack, seconds / 4)


def sweep(start_hz: float, end_hz: float, seconds: float, drive: float = 1) -> Sound:
    """A dying tone that slides in pitch. More `drive` makes it harsher."""
    count, phase, sound = round(seconds * RATE), 0.0, []
    for i in range(count):
        phase += math.tau * start_hz * (end_hz / start_hz) ** (i / count) / RATE
        sound.append(math.tanh(drive * math.sin(phase)) * (1 - i / count) ** 2)
    return faded(sound, 0.002, 0.005)


def noise(seconds: float, brightness: float, attack: float = 0.002) -> Sound:
    """A dying hiss: a rumble when `brightness` is near 0, white noise at 1."""
    rng, count, level, sound = Random(1), round(seconds * RATE), 0.0, []
    for i in range(count):
        level += brightness * (rng.uniform(-1, 1) - level)
        sound.append(level / math.sqrt(brightness) * (1 - i / count) ** 3)
    return faded(sound, attack, 0.005)


def add(track: Sound, seconds: float, sound: Sound, gain: float) -> None:
    """Mixes a sound into a track. What passes the end wraps round, so a loop has no seam."""
    start = round(seconds * RATE)
    for i, sample in enumerate(sound, start):
        track[i % len(track)] += sample * gain


def mixed(*parts: tuple[float, Sound, float]) -> Sound:
    """One sound from parts, each a start in seconds, a sound and a gain."""
    track = silence(max(start + len(sound) / RATE for start, sound, _ in parts) + 0.01)
    for part in parts:
        add(track, *part)
    return track


def with_peak(sound: Sound, peak: float) -> Sound:
    gain = peak / max(abs(sample) for sample in sound)
    return [sample * gain for sample in sound]


def write_ogg(path: Path, sound: Sound) -> None:
    raw = ["-t", "f32", "-r", str(RATE), "-c", "1", "-"]
    # -R makes the same samples give the same file.
    command = ["sox", "-R", *raw, "-C", "2", str(path)]
    subprocess.run(command, input=array("f", sound).tobytes(), check=True)
