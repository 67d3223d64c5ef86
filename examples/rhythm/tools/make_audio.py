"""Synthesises the game's sound with the shared synthesiser.

Usage: python3 examples/rhythm/tools/make_audio.py
Needs SoX: scripts/install-packages assets
"""

import json
import sys
from pathlib import Path

GAME = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(GAME.parents[1] / "scripts" / "media"))

from synth import BELL, PAD, PLUCK, Sound, Timbre
from synth import add, mixed, noise, note, silence, sweep, with_peak, write_ogg

BPM = 120
BEAT = 60 / BPM
BAR = 4 * BEAT
INTRO_BARS, PLAYED_BARS = 2, 16  # lib/chart.lua has a row for each played bar.

# Bass note first. The four lanes' notes, A, C, D and E, suit every one.
CHORDS = ((45, 57, 60, 64), (41, 57, 60, 65), (48, 55, 60, 64), (43, 55, 60, 62))
SAW: Timbre = tuple((partial, 1 / partial, 3 + 2.5 * partial) for partial in range(1, 9))

KICK, HAT = sweep(150, 40, 0.2, drive=2), noise(0.04, 1)
SNARE = mixed((0, noise(0.24, 0.6), 1), (0, sweep(220, 150, 0.1), 0.6))


def add_chord(track: Sound, start: float, chord: tuple[int, ...], sparkle: bool) -> None:
    for pitch in chord[1:]:
        add(track, start, note(PAD, pitch, BAR * 1.1, attack=0.25), 0.11)
    for step in range(16 if sparkle else 0):
        add(track, start + step * BEAT / 4, note(PLUCK, chord[1 + step % 3] + 12, 0.2), 0.06)


def add_rhythm(track: Sound, start: float, root: int, full: bool) -> None:
    for beat in range(4):
        time = start + beat * BEAT
        add(track, time, KICK, 0.55)
        add(track, time + BEAT / 2, HAT, 0.1)
        if full:
            add(track, time, note(SAW, root - 12, 0.22), 0.2)
            add(track, time + BEAT / 2, note(SAW, root, 0.22), 0.2)
            add(track, time, SNARE, 0.26 * (beat % 2))


def song() -> Sound:
    """The backing only: the player plays the tune."""
    bars = INTRO_BARS + PLAYED_BARS
    track = silence((bars + 1.5) * BAR)
    for bar in range(bars):
        played = bar - INTRO_BARS
        chord = CHORDS[played % len(CHORDS)]
        add_chord(track, bar * BAR, chord, sparkle=played >= PLAYED_BARS / 2)
        add_rhythm(track, bar * BAR, chord[0], full=played >= 0)
    add_chord(track, bars * BAR, CHORDS[0], sparkle=False)
    add(track, bars * BAR, mixed((0, KICK, 1), (0, noise(1.8, 0.9), 0.25)), 0.55)
    return with_peak(track, 0.55)


def menu_loop() -> Sound:
    track = silence(len(CHORDS) * BAR)
    for bar, chord in enumerate(CHORDS):
        add_chord(track, bar * BAR, chord, sparkle=True)
        for beat in range(4):
            add(track, bar * BAR + beat * BEAT, KICK, 0.2)
    return with_peak(track, 0.35)


def main() -> None:
    folder = GAME / "audio"
    for name, sound in {"song": song(), "menu": menu_loop()}.items():
        write_ogg(folder / f"{name}.ogg", sound)
        (folder / f"{name}.json").write_text(json.dumps({"bpm": BPM}) + "\n")
    lead = mixed((0, note(SAW, 69, 0.5), 1), (0, note(BELL, 81, 0.7), 0.5))
    write_ogg(folder / "lead.ogg", with_peak(lead, 0.3))
    write_ogg(folder / "tick.ogg", with_peak(note(BELL, 88, 0.12), 0.2))
    write_ogg(folder / "thud.ogg", with_peak(sweep(140, 60, 0.14, drive=4), 0.2))


if __name__ == "__main__":
    main()
