"""Plays examples/physics-playground from replays, and checks what it draws."""

import json
import math
import unittest
from pathlib import Path
from typing import Any

from support.engine_case import EngineCase

GAME = Path(__file__).resolve().parents[2] / "examples" / "physics-playground"
Frame = list[dict[str, Any]]


def mouse_to(frame: int, x: float, y: float) -> str:
    return f"{frame} mouse_move {round(480 + 60 * x)} {round(270 + 60 * y)}\n"


def tap(frame: int, key: str) -> str:
    return f"{frame} key_down {key}\n{frame + 1} key_up {key}\n"


def places(frame: Frame, image: str) -> list[tuple[float, float]]:
    drawn = [draw for draw in frame if draw["layer"] == "scene" and draw.get("image") == image]
    return [(draw["x"], draw["y"]) for draw in drawn]


def texts(frame: Frame) -> list[str]:
    return [draw["text"] for draw in frame if "text" in draw]


class PlaygroundTest(EngineCase):
    def frames_of(self, replay: str, count: int) -> list[Frame]:
        self.write("input.replay", replay)
        self.play("--replay", "input.replay", "--draw-log", "draws", game=GAME, frames=count)
        frames: list[Frame] = [[] for _ in range(count)]
        with open(self.folder / "draws", encoding="utf-8") as log:
            for draw in map(json.loads, log):
                frames[draw["frame"]].append(draw)
        return frames

    def test_the_machines_run_by_themselves(self) -> None:
        frames = self.frames_of("", 600)
        buggy = [places(frame, "buggy")[0][0] for frame in frames]
        self.assertGreater(max(buggy), 2.4)
        self.assertLess(buggy[-1], max(buggy))
        lift = [places(frame, "lift")[0][1] for frame in frames]
        self.assertAlmostEqual(min(lift), 2.65 - 3.1, delta=0.05)
        self.assertGreater(lift[400], min(lift) + 1)
        for frame in frames:
            self.assertLess(math.dist(places(frame, "wrecker")[0], (4.6, -3.05)), 4.6)
        crates = zip(places(frames[0], "crate"), places(frames[-1], "crate"))
        self.assertTrue(any(math.dist(start, end) > 0.5 for start, end in crates))
        self.assertTrue(all(y < 3.3 for _, y in places(frames[-1], "plank")))

    def test_the_hero_jumps_onto_a_ledge_for_a_star_and_drops_back(self) -> None:
        frames = self.frames_of(tap(30, "up") + tap(120, "down"), 200)
        heights = [places(frame, "hero")[0][1] for frame in frames]
        self.assertAlmostEqual(heights[119], 1.6 - 0.09 - 0.29, delta=0.03)
        self.assertAlmostEqual(heights[199], 2.8 - 0.29, delta=0.03)
        self.assertIn("0 / 5", texts(frames[30]))
        self.assertIn("1 / 5", texts(frames[119]))
        self.assertEqual(len(places(frames[119], "star")), 4)

    def test_a_dropped_crate_can_be_dragged(self) -> None:
        replay = mouse_to(1, 3, -3) + "1 mouse_down 3\n2 mouse_up 3\n"
        frames = self.frames_of(replay + "3 mouse_down 1\n" + mouse_to(4, 2, -3.5), 61)
        self.assertEqual(len(places(frames[1], "crate")) + 1, len(places(frames[2], "crate")))
        self.assertLess(math.dist(places(frames[60], "crate")[-1], (2, -3.5)), 0.2)

    def test_a_crate_floats_in_the_pond(self) -> None:
        frames = self.frames_of(mouse_to(1, -1.7, 3.55) + "1 mouse_down 3\n", 180)
        on_the_bed = 3.9 - 0.3
        self.assertLess(places(frames[179], "crate")[-1][1], on_the_bed - 0.15)

    def test_a_blast_throws_the_hero_and_a_reset_brings_it_back(self) -> None:
        frames = self.frames_of(mouse_to(20, -5.6, 3) + tap(21, "space") + tap(40, "r"), 42)
        self.assertTrue(places(frames[21], "ring"))
        self.assertLess(places(frames[35], "hero")[0][1], 1.8)
        self.assertEqual(places(frames[41], "hero"), places(frames[0], "hero"))

    def test_keys_switch_gravity_and_outlines(self) -> None:
        frames = self.frames_of(tap(0, "g") + tap(29, "tab"), 31)
        self.assertIn("Moon gravity", texts(frames[30]))
        self.assertAlmostEqual(places(frames[30], "ball")[0][1], -3.6 + 1.6 * 465 / 3600, places=3)
        outlined = [any(draw["layer"] == "pixel" for draw in frame) for frame in frames]
        self.assertEqual(outlined.index(True), 29)


if __name__ == "__main__":
    unittest.main()
