"""The sound effects. Those with a pitch are in the music's key."""

from synth import BELL, PLUCK, Sound, Timbre, mixed, noise, note, sweep, with_peak

PENTATONIC = (69, 72, 74, 76, 79, 81, 84, 86, 88, 91)


def arpeggio(timbre: Timbre, pitches: list[int], spacing: float, ring: float) -> Sound:
    return mixed(*((i * spacing, note(timbre, pitch, ring), 1) for i, pitch in enumerate(pitches)))


def clips() -> dict[str, Sound]:
    squeak = sweep(2100, 3100, 0.06)
    sounds = {
        "start": (arpeggio(BELL, [69, 76, 81], 0.06, 0.6), 0.35),
        "lantern": (arpeggio(BELL, [57, 64, 69, 72, 76], 0.035, 0.9), 0.4),
        "scatter": (arpeggio(PLUCK, [79, 76, 72, 67], 0.045, 0.25), 0.35),
        "game_over": (arpeggio(BELL, [76, 72, 69, 64, 57], 0.19, 1.2), 0.4),
        "warning": (arpeggio(PLUCK, [83, 83], 0.14, 0.12), 0.25),
        "squeak": (mixed((0, squeak, 1), (0.08, squeak, 0.6)), 0.07),
        "bonk": (mixed((0, sweep(620, 140, 0.16, 2), 1), (0, noise(0.05, 0.5), 0.5)), 0.3),
        "hurt": (mixed((0, sweep(260, 45, 0.45, 4), 1), (0, noise(0.35, 0.12), 1)), 0.5),
        "flare": (mixed((0, sweep(180, 1500, 0.4), 0.6), (0, noise(0.6, 0.25, 0.05), 1)), 0.4),
    }
    for number, pitch in enumerate(PENTATONIC, start=1):
        sounds[f"chime{number}"] = (note(BELL, pitch, 0.45), 0.2)
    return {name: with_peak(sound, peak) for name, (sound, peak) in sounds.items()}
