"""The music: a sixteen-bar loop in A minor."""

from synth import BASS, BELL, PAD, PLUCK, Sound, add, noise, note, silence, sweep, with_peak

EIGHTH = 0.25  # Seconds.
BAR = 8 * EIGHTH

A_MINOR, F_MAJOR = (45, 57, 60, 64), (41, 57, 60, 65)
C_MAJOR, G_MAJOR = (48, 55, 60, 64), (43, 55, 59, 62)
# A bar a row: the chord, bass note first, then the tune in eighths, where 0 is a rest.
SCORE = (
    (A_MINOR, (76, 0, 0, 72, 0, 0, 69, 0)),
    (F_MAJOR, (72, 0, 74, 0, 72, 0, 0, 0)),
    (C_MAJOR, (76, 0, 0, 79, 0, 0, 76, 0)),
    (G_MAJOR, (74, 0, 0, 0, 0, 0, 0, 0)),
    (A_MINOR, (76, 0, 0, 72, 0, 0, 69, 0)),
    (F_MAJOR, (72, 0, 74, 0, 77, 0, 76, 0)),
    (G_MAJOR, (74, 0, 0, 71, 0, 0, 67, 0)),
    (A_MINOR, (69, 0, 0, 0, 0, 0, 76, 79)),
    (F_MAJOR, (81, 0, 0, 79, 81, 0, 84, 0)),
    (G_MAJOR, (83, 0, 0, 79, 0, 0, 74, 0)),
    (C_MAJOR, (79, 0, 0, 76, 79, 0, 84, 0)),
    (A_MINOR, (81, 0, 0, 76, 0, 0, 72, 74)),
    (F_MAJOR, (77, 0, 76, 0, 72, 0, 69, 0)),
    (C_MAJOR, (76, 0, 74, 0, 72, 0, 67, 0)),
    (G_MAJOR, (71, 0, 0, 74, 0, 0, 79, 0)),
    (G_MAJOR, (74, 0, 0, 0, 0, 0, 0, 0)),
)


def clips() -> dict[str, Sound]:
    track, echoing = silence(len(SCORE) * BAR), silence(len(SCORE) * BAR)
    kick, brush, shaker = sweep(130, 42, 0.16), noise(0.14, 0.35), noise(0.05, 0.95)
    for bar, ((root, *chord), tune) in enumerate(SCORE):
        for pitch in chord:
            add(track, bar * BAR, note(PAD, pitch, BAR * 1.2, attack=0.4), 0.1)
        for eighth, pitch in enumerate(tune):
            time = bar * BAR + eighth * EIGHTH
            if pitch:
                add(echoing, time, note(BELL, pitch, 1.0), 0.36)
            add(echoing, time, note(PLUCK, chord[(0, 1, 2, 1)[eighth % 4]], 0.4), 0.13)
            if eighth in (0, 3, 6):
                add(track, time, note(BASS, root, 0.5), 0.32)
            if eighth % 4 == 0:
                add(track, time, kick, 0.45)
            add(track, time, *((brush, 0.11) if eighth % 4 == 2 else (shaker, 0.04)))
    for repeat in range(4):
        add(track, repeat * 1.5 * EIGHTH, echoing, 0.32**repeat)
    return {"music": with_peak(track, 0.4)}
