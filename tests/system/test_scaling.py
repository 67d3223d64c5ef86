"""Work and memory stay bounded as a game draws more or runs longer."""

import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.engine_case import DUMMY_VIDEO, EngineCase
from support.pictures import load_picture, png_from_rows

SMALL = {"x_resolution": 64, "y_resolution": 64}
MOST_GROWTH_KB = 16 * 1024


class ScalingTest(EngineCase):
    def stats(self, frames, mode="--uncapped"):
        # AddressSanitizer holds freed memory back, which would look like growth.
        sanitizer = self.env.get("ASAN_OPTIONS", "") + ":quarantine_size_mb=0"
        self.run_engine(
            *("game", mode, "--strict", "--frames", str(frames), "--stats", "stats.json"),
            env=DUMMY_VIDEO | {"ASAN_OPTIONS": sanitizer},
        )
        return self.read_json("stats.json")

    def assert_levels_off(self, frames, mode="--uncapped"):
        early = self.stats(frames // 5, mode)["peak_rss_kb"]
        self.assertLess(self.stats(frames, mode)["peak_rss_kb"] - early, MOST_GROWTH_KB)

    def test_interleaved_sprites_take_few_draw_calls(self):
        self.write_game(
            """
            for i = 1, 2000 do
                Image.DrawEx("gem" .. i % 8, i % 50 / 100, 0, i, 1, 1, 0.5, 0.5, i % 256, 255, 255,
                    255, i % 3)
            end
            for i = 1, 200 do Text.Draw(i, i % 50, 0) end
            """,
            rendering=SMALL,
        )
        for i, letter in enumerate(".#RGBYCM"):
            self.write(f"game/images/gem{i}.png", png_from_rows(*[letter * 4] * 4))
        draw_calls = self.stats(3)["draw_calls"]
        self.assertGreaterEqual(draw_calls, 1)
        self.assertLessEqual(draw_calls, 20)

    def test_a_headless_run_paints_canvases_only_if_it_takes_a_screenshot(self):
        self.write_game("Canvas.Create('big', 4096, 4096) Canvas.Clear('big', '#ff0000')")
        unseen = self.stats(1, "--headless")["peak_rss_kb"]
        self.play("--screenshot", "0:shot.png", "--stats", "stats.json")
        canvas_kb = 4096 * 4096 * 4 // 1024
        self.assertGreater(self.read_json("stats.json")["peak_rss_kb"] - unseen, canvas_kb / 2)

    def test_new_string_every_frame(self):
        self.write_game("Text.Draw(frame .. (' '):rep(300), 0, 0)", rendering=SMALL)
        self.assert_levels_off(100_000, "--headless")
        self.assert_levels_off(10_000)

    def test_new_font_size_every_frame(self):
        # Each round of sizes has new letters, so no glyph is ever drawn twice.
        self.write_game(
            """
            local first = 0xC0 + frame // 200 * 3
            local letters = utf8.char(first, first + 1, first + 2)
            Text.Draw(letters, 0, 0, "default", 8 + frame % 200, 0, 0, 0, 255)
            """,
            rendering=SMALL,
        )
        self.assert_levels_off(4000)

    def test_a_hundred_thousand_changes_of_font_size(self):
        # Few enough sizes to stay open, which keeps this quick; the test above has more.
        self.write_game("Text.Draw('.', 0, 0, 'default', 1 + frame % 60)", rendering=SMALL)
        self.assert_levels_off(100_000, "--headless")

    def test_text_is_right_after_many_sizes(self):
        self.write_game(
            """
            local size = frame % 400 == 0 and 20 or frame
            Text.Draw("Wig", 0, 0, "default", size, 0, 0, 0, 255)
            """,
            rendering=SMALL,
        )
        shots = ("--screenshot", "0:first.png", "--screenshot", "400:last.png")
        self.run_engine("game", "--uncapped", "--frames", "401", *shots, env=DUMMY_VIDEO)
        first = load_picture(self.folder / "first.png")
        self.assertGreater(len(first.getcolors()), 1)
        self.assertEqual(load_picture(self.folder / "last.png"), first)

    def test_actors_and_events_with_ever_new_names(self):
        self.write_game(
            """
            for i = 1, 20 do
                local name = ("x"):rep(100) .. frame .. "." .. i
                local coin = Actor.Instantiate("Coin")
                Event.Subscribe(name, coin:AddComponent("Probe"), print)
                Event.Publish(name .. "?")
                Actor.Find(name)
                coin:GetComponentByKey(name)
                Input.GetKey(name)
                Actor.Destroy(coin)
            end
            """
        )
        self.write("game/actor_templates/Coin.template", {"name": "coin"})
        self.assert_levels_off(15_000, "--headless")


if __name__ == "__main__":
    unittest.main()
