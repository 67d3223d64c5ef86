"""A short form of scripts/soak: our games stand random input, and their memory stays flat."""

import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.engine_case import EngineCase
from support.soak import MOST_HEAP_GROWTH, MOST_RESIDENT_GROWTH, compare_thirds, shipped_games, soak

FRAMES = 1800


class SoakTest(EngineCase):
    def test_our_games_are_flat(self):
        games = shipped_games()
        self.assertGreater(len(games), 4)
        for game in games:
            with self.subTest(game.name):
                result = soak(self.engine, game, FRAMES)
                self.assertTrue(result.is_flat(), result)

    def test_a_larger_scene_is_no_leak(self):
        title, level, leaky = ["200", "9000", "a"], ["500", "9000", "b"], ["700", "9000", "b"]
        self.assertEqual(compare_thirds([title] * 3 + [level] * 3).heap.growth(), 0)
        self.assertEqual(compare_thirds([title] * 3 + [level] + [leaky] * 2).heap.growth(), 200)

    def test_a_leak_in_lua_is_seen(self):
        game = self.write_game("self[frame] = ('x'):rep(400)")
        result = soak(self.engine, game, FRAMES)
        self.assertGreater(result.heap.growth(), MOST_HEAP_GROWTH)
        self.assertFalse(result.is_flat())

    def test_a_leak_outside_lua_is_seen(self):
        # The engine keeps the name of each event that has a subscriber.
        game = self.write_game("Event.Subscribe(frame .. ('x'):rep(8000), self, print)")
        result = soak(self.engine, game, FRAMES)
        self.assertGreater(result.resident.growth(), MOST_RESIDENT_GROWTH)
        self.assertFalse(result.is_flat())


if __name__ == "__main__":
    unittest.main()
