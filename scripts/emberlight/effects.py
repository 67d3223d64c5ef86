"""The sound effects. Those with a pitch keep to notes that suit every level's tune."""

from pathlib import Path

from instruments import FLUTE, GREAT_BELL, HARP, MUSIC_BOX, pitch_of, play
from synth import BELL, PAD, PLUCK, Sound, Timbre, mixed, noise, note, sweep, with_peak, write_ogg

Part = tuple[float, Sound, float]


def run(timbre: Timbre, names: str, gap: float, ring: float, start: float = 0) -> list[Part]:
    return [(start + i * gap, play(timbre, name, ring), 1) for i, name in enumerate(names.split())]


def swell(names: str, seconds: float, start: float) -> list[Part]:
    return [(start, note(PAD, pitch_of(name), seconds, 0.5), 0.45) for name in names.split()]


def effects() -> dict[str, tuple[float, list[Part]]]:
    """The peak level and the parts of each."""
    toll = (0, play(GREAT_BELL, "D4", 3), 1)
    kindling = (0, noise(0.45, 0.07, 0.08), 1.2)
    twang = [(i * 0.05, sweep(150 + i * 70, 520 + i * 130, 0.2, 2), 0.6**i) for i in range(4)]
    rubble = [(i * 0.055, noise(0.12, 0.06 + i % 3 * 0.08), 1 - i / 8) for i in range(6)]
    return {
        "jump": (0.3, [(0, sweep(260, 720, 0.14, 1.8), 1), (0, noise(0.05, 0.2), 0.2)]),
        "land": (0.25, [(0, sweep(150, 60, 0.08), 1), (0, noise(0.08, 0.1), 0.6)]),
        "dash": (0.42, [(0, noise(0.26, 0.3, 0.03), 1), (0, sweep(900, 220, 0.18, 1.5), 0.35)]),
        "stomp": (0.55, [(0, sweep(320, 70, 0.12, 3), 1), (0.05, sweep(380, 900, 0.13), 0.6)]),
        "collect": (0.3, run(BELL, "A5 E6", 0.055, 0.3)),
        "gem": (0.55, run(MUSIC_BOX, "D5 A5 D6 E6 A6 D7", 0.075, 1)),
        "hurt": (0.6, [(0, sweep(520, 70, 0.4, 5), 1), (0, noise(0.22, 0.4), 0.8)]),
        "checkpoint": (0.5, [kindling, *run(HARP, "D4 A4 D5 A5", 0.09, 0.8, 0.05)]),
        "spring": (0.45, twang),
        "bell": (0.6, [toll, (0, noise(0.03, 0.6), 0.5)]),
        "wake": (0.25, [(0, sweep(420, 640, 0.06, 2), 0.7), (0.07, sweep(600, 1100, 0.1, 2), 1)]),
        "piston": (0.45, [(0, sweep(110, 38, 0.25, 3), 1), (0, noise(0.2, 0.25), 0.6)]),
        "chime": (0.45, run(MUSIC_BOX, "E6 A6 E7", 0.04, 1.2)),
        "crumble": (0.4, rubble),
        "refill": (0.38, [(0, sweep(500, 1500, 0.12), 0.6), *run(BELL, "D6 A6", 0.05, 0.35, 0.04)]),
        "jet": (0.3, [(0, noise(0.55, 0.12, 0.04), 1), (0, noise(0.3, 0.7, 0.02), 0.3)]),
        "menu_move": (0.2, run(PLUCK, "A5", 0, 0.08)),
        "menu_accept": (0.35, run(PLUCK, "D5 A5 D6", 0.05, 0.25)),
        "level_end": (0.6, [
            *run(FLUTE, "D5 F#5 A5 B5 A5", 0.13, 0.2),
            *run(MUSIC_BOX, "D5 F#5 A5 D6", 0.02, 1.7, 0.7),
            *swell("D4 F#4 A4", 2, 0.5),
        ]),
        "ending": (0.7, [
            (0, noise(2.2, 0.04, 0.4), 3),
            *run(HARP, "D4 F#4 A4 D5 E5 F#5 A5 D6", 0.11, 1, 0.3),
            *swell("D3 A3 F#4", 2.2, 0.2),
            *run(MUSIC_BOX, "D5 A5 G5 F#5 G5 B5 A5 C#6", 0.3, 1.2, 1.4),
            *swell("G3 B3 D4", 1.9, 2.2),
            *run(MUSIC_BOX, "D5 F#5 A5 D6", 0.04, 3, 3.8),
            *swell("D3 A3 D4 F#4", 3.3, 3.7),
        ]),
    }  # fmt: skip


def save_all(folder: Path) -> None:
    for name, (peak, parts) in effects().items():
        write_ogg(folder / f"{name}.ogg", with_peak(mixed(*parts), peak))
