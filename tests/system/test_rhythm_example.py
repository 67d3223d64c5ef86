"""Plays examples/rhythm from replays, and holds what it draws to the rules in its README."""

import json
import re
import sys
import unittest
from collections import defaultdict
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.engine_case import EngineCase

GAME = Path(__file__).resolve().parents[2] / "examples" / "rhythm"

# Play is chosen in frame 1, so the song starts in frame 2. At 120 bpm a beat is 30 frames.
START, BEAT = 2, 30
CHART = "".join(re.findall(r'"([.1-4]{8})"', (GAME / "lib" / "chart.lua").read_text()))
FIRST = START + 8 * BEAT
NOTES = [(FIRST + i * BEAT // 2, int(lane)) for i, lane in enumerate(CHART) if lane != "."]
END = START + 78 * BEAT  # The results are all there by then.

KEYS = {1: "left", 2: "f", 3: "j", 4: "right"}
BUTTONS = {1: "x", 2: "dpad_down", 3: "y", 4: "b"}


def tap(frame, name, device="key"):
    return f"{frame} {device}_down {name}\n{frame + 2} {device}_up {name}\n"


def points(values):
    """For a run of hits with no break in it."""
    return sum(value * min(1 + combo // 10, 4) for combo, value in enumerate(values))


class RhythmTest(EngineCase):
    def replay(self, text, frames):
        self.write("input.replay", text)
        options = "--strict --replay input.replay --draw-log draws --save-dir saves"
        self.play(*options.split(), game=GAME, frames=frames + 1)
        self.drawn = defaultdict(list)
        with open(self.folder / "draws", encoding="utf-8") as log:
            for draw in map(json.loads, log):
                self.drawn[draw["frame"]].append(draw.get("image") or draw["text"])

    def assert_results(self, rank, perfect, good, miss, combo, score):
        drawn = self.drawn[END]
        labels = ("Perfect", "Good", "Miss", "Best combo", "Score")
        shown = [int(drawn[drawn.index(label) + 1]) for label in labels]
        self.assertEqual(shown, [perfect, good, miss, combo, score])
        self.assertIn(rank, drawn)

    def test_a_flawless_game_on_a_gamepad(self):
        hits = "".join(tap(frame, BUTTONS[lane], "pad") for frame, lane in NOTES)
        self.replay(tap(1, "start", "pad") + hits + tap(END + 1, "a", "pad"), END + 3)
        count = len(NOTES)
        self.assertGreater(count, 40)
        self.assert_results("rank_s", count, 0, 0, count, points([100] * count))
        self.assertIn("Press A", self.drawn[END])
        self.assertIn("logo", self.drawn[END + 3])

    def test_the_windows_end_at_three_and_seven_frames(self):
        slips = [(-3, 3, -4, 4, -7, 7)[i % 6] for i in range(len(NOTES))]
        hits = "".join(tap(frame + slip, KEYS[lane]) for (frame, lane), slip in zip(NOTES, slips))
        self.replay(tap(1, "return") + hits, END)
        values = [100 if abs(slip) == 3 else 50 for slip in slips]
        self.assert_results(
            "rank_b", values.count(100), values.count(50), 0, len(NOTES), points(values)
        )

    def test_a_stray_press_and_a_late_one_each_end_the_combo(self):
        hits = "".join(tap(frame, KEYS[lane]) for frame, lane in NOTES[:16])
        late_frame, late_lane = NOTES[16]
        slips = tap(NOTES[2][0] + 10, "up") + tap(late_frame + 8, KEYS[late_lane])
        self.replay(tap(1, "return") + hits + slips, END)
        score = points([100] * 3) + points([100] * 13)
        self.assert_results("rank_c", 16, 0, len(NOTES) - 16, 13, score)

    def test_the_count_falls_on_the_beats(self):
        self.replay(tap(1, "return"), START + 8 * BEAT)
        for beat, image in enumerate(("count3", "count2", "count1", "go"), 4):
            first = min(frame for frame, drawn in self.drawn.items() if image in drawn)
            self.assertEqual(first, START + beat * BEAT)

    def test_a_rebound_lane_holds_in_the_next_run(self):
        choices = ("down", "return", "return", "f", "down", "return", "escape")
        self.replay("".join(tap(1 + 5 * i, key) for i, key in enumerate(choices)), 40)
        self.assertIn("Press a key or a button", self.drawn[13])
        self.assertIn("Controls", self.drawn[40])
        self.assertEqual(
            self.read_json("saves/input.bindings")["actions"],
            {"left": ["f", "pad:x", "pad:dpad_left"], "down": ["down", "pad:a", "pad:dpad_down"]},
        )
        frame, lane = NOTES[0]
        self.assertEqual(lane, 1)
        self.replay(tap(1, "return") + tap(frame, "f"), frame)
        self.assertIn("perfect", self.drawn[frame])


if __name__ == "__main__":
    unittest.main()
