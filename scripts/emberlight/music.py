"""The tunes. Each is in 4/4, and most turn on one motif: up a fifth, then down by steps."""

import json
from dataclasses import dataclass
from pathlib import Path

from instruments import FLUTE, GREAT_BELL, HARP, MUSIC_BOX, REED, drum, pitch_of, write_loop
from synth import BASS, PAD, PLUCK, Sound, Timbre, add, note, silence, with_peak

STEPS = 8  # In a bar.


@dataclass
class Tune:
    """A bar of a part has a sign for each quaver. A dash holds a note, and a dot is a rest."""

    bpm: int
    chords: str  # One for each bar.
    melody: str
    lead: Timbre
    # These two count up the chord from its root, which is 0. 3 is the octave.
    arpeggio: str
    bass: str
    drums: tuple[str, ...] = ()
    reverberance: int = 60
    echo: float = 0.2
    tolls: bool = False


TUNES = {
    "title": Tune(
        80, "Dm Bb F C Dm Bb Gm A",
        """D5 - A5 - - - G5 F5 | F5 - - G5 D5 - - -
           C5 - F5 - A5 - G5 F5 | G5 - - - E5 - - -
           D5 - A5 - - - C6 A5 | Bb5 - - A5 F5 - - -
           G5 - Bb5 - A5 G5 F5 D5 | E5 - - - C#5 - - -""",
        MUSIC_BOX, "0 2 3 4 5 4 3 2", "0 - - - - - - -", reverberance=75,
    ),
    "forest": Tune(
        112, "Dm C Bb F Dm C Bb C  F C Dm Am Bb F Gm A",
        """D5 - A5 - - G5 F5 G5 | E5 - C5 - E5 G5 - -
           F5 - D5 F5 Bb5 - A5 G5 | A5 - - - - - . .
           D5 - A5 - - G5 F5 G5 | E5 - G5 - C6 - G5 -
           Bb5 A5 F5 - D5 - F5 - | G5 - - - . C5 E5 G5
           A5 - - C6 A5 - F5 - | G5 - - A5 G5 - E5 -
           F5 E5 F5 A5 D6 - C6 - | A5 - - - E5 - - -
           D5 F5 Bb5 - - A5 G5 - | A5 - F5 - C5 - F5 A5
           G5 - Bb5 A5 G5 - D5 - | E5 - - - C#5 - A4 -""",
        FLUTE, "0 2 4 2 3 2 4 2", "0 - . 0 2 - 0 .", ("k . . k . . . .", "h h s h h h s h"), 50,
    ),
    "caves": Tune(
        90, "Am F Am Em Am F Dm E  F G Em Am Dm F E E",
        """A4 - E5 - - - D5 C5 | C5 - - - A4 - - -
           . . A5 - E5 - C5 D5 | B4 - - - - - . .
           A4 - E5 - - - G5 E5 | A5 - - - F5 - E5 -
           D5 - F5 - A5 - F5 D5 | E5 - - - - - . .
           C6 - - A5 F5 - A5 - | B5 - - G5 D5 - G5 -
           G5 - E5 - B5 - G5 - | A5 - - - E5 - - -
           F5 - A5 - D6 - C6 A5 | C6 - - - A5 - F5 -
           E5 - G#5 - B5 - - - | G#5 - E5 - B4 - - -""",
        MUSIC_BOX, "0 . 2 3 . 4 . 2", "0 - - - - - 0 -", ("k . . . . . . .", ". . . . t . . h"),
        85, 0.35,
    ),
    "tower": Tune(
        120, "Dm Dm Bb C Dm Dm Gm A  Bb C Am Dm Gm Bb A A",
        """D5 . A5 - - . G5 F5 | E5 F5 D5 - A4 - D5 E5
           F5 . Bb5 - - . A5 G5 | G5 - E5 - C5 - E5 -
           D5 . A5 - - . G5 F5 | E5 F5 A5 - D6 - A5 -
           Bb5 - A5 G5 D5 - G5 - | A5 - - - E5 F5 G5 A5
           Bb5 - - - F5 - Bb5 - | C6 - - - G5 - C6 -
           C6 - A5 - E5 - G5 - | F5 E5 D5 - A5 - - -
           G5 . G5 A5 Bb5 - G5 - | F5 . F5 G5 Bb5 - D6 -
           C#6 - - - A5 - E5 - | A5 G5 F5 E5 C#5 - A4 -""",
        REED, "3 2 4 2 5 2 4 2", "0 0 3 0 0 0 3 2",
        ("k . s . k k s .", "t h t h t h t h"), 50, tolls=True,
    ),
    "ending": Tune(
        80, "D G D A Bm G A D",
        """D5 - A5 - - - G5 F#5 | G5 - - A5 B5 - - -
           A5 - F#5 - D5 - E5 F#5 | E5 - - - A4 - - -
           D5 - B5 - - - A5 F#5 | G5 - B5 - D6 - - B5
           A5 - - G5 E5 - C#5 - | D5 - - - - - . .""",
        FLUTE, "0 2 3 4 5 4 3 2", "0 - - - 2 - - -", reverberance=75,
    ),
}  # fmt: skip


def chord_pitches(name: str) -> list[int]:
    """Two octaves of a triad, from a root between F3 and E4."""
    root = (pitch_of(name.removesuffix("m") + "3") - 53) % 12 + 53
    third = 3 if name.endswith("m") else 4
    return [root + octave + step for octave in (0, 12) for step in (0, third, 7)]


def events(part: str) -> list[tuple[int, str, int]]:
    """The step, sign and length in steps of each note of a part."""
    signs = part.replace("|", " ").split()
    notes: list[tuple[int, str, int]] = []
    for step, sign in enumerate(signs):
        if sign == "-":
            notes[-1] = (*notes[-1][:2], notes[-1][2] + 1)
        elif sign != ".":
            notes.append((step, sign, 1))
    return notes


def render(tune: Tune) -> Sound:
    quaver, chords = 30 / tune.bpm, tune.chords.split()
    track = silence(len(chords) * STEPS * quaver)
    for bar, name in enumerate(chords):
        start, chord = bar * STEPS * quaver, chord_pitches(name)
        for pitch in chord[:3]:
            add(track, start, note(PAD, pitch, quaver * (STEPS + 1.5), 0.35), 0.11)
        for step, sign, _ in events(tune.arpeggio):
            string = note(PLUCK if tune.drums else HARP, chord[int(sign)], 0.6)
            add(track, start + step * quaver, string, 0.12 if step % 2 else 0.16)
        for step, sign, length in events(tune.bass):
            low = chord[int(sign)] - (24 if chord[0] >= 58 else 12)
            add(track, start + step * quaver, note(BASS, low, length * quaver), 0.34)
        for step, sign, _ in (hit for part in tune.drums for hit in events(part)):
            add(track, start + step * quaver, drum(sign), 0.42)
        if tune.tolls:
            # A bell's overtones spell a minor chord, so a major one takes the octaves alone.
            timbre = GREAT_BELL if name.endswith("m") else GREAT_BELL[:2] + GREAT_BELL[3:]
            add(track, start, note(timbre, chord[0], 2), 0.14)
    for step, sign, length in events(tune.melody):
        if tune.lead is MUSIC_BOX:
            sound = note(tune.lead, pitch_of(sign), 1.4)
        else:
            sound = note(tune.lead, pitch_of(sign), length * quaver + 0.05, 0.02)
        add(track, step * quaver, sound, 0.3)
        add(track, (step + 3) * quaver, sound, 0.3 * tune.echo * 0.7)
    return with_peak(track, 0.4)


def save_all(folder: Path) -> None:
    for name, tune in TUNES.items():
        write_loop(folder / f"music_{name}.ogg", render(tune), tune.reverberance)
        (folder / f"music_{name}.json").write_text(json.dumps({"bpm": tune.bpm}) + "\n")
