"""Text as it appears in screenshots, measured against Pillow's rendering of the same font."""

import sys
import unittest
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageFont

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.engine_case import EngineCase
from support.pictures import load_picture
from support.process import font_path

SIZE = (300, 120)


def ink_box(picture):
    return ImageChops.invert(picture).getbbox()


class TextTest(EngineCase):
    def draw(self, update, **rendering):
        size = {"x_resolution": SIZE[0], "y_resolution": SIZE[1]}
        self.write_game(update, rendering=size | rendering)
        self.write("game/fonts/sans.ttf", font_path().read_bytes())
        self.play("--screenshot", "0:shot.png")
        return load_picture(self.folder / "shot.png").convert("L")

    def draw_text(self, text, size=20, **rendering):
        return self.draw(f"Text.Draw('{text}', 10, 5, 'sans', {size}, 0, 0, 0, 255)", **rendering)

    def test_text_lands_where_the_font_says(self):
        for text, size in (("Hello", 16), ("gjpq", 48), ("Žofie é", 24)):
            with self.subTest(text):
                reference = Image.new("L", SIZE, 255)
                font = ImageFont.truetype(str(font_path()), size)
                ImageDraw.Draw(reference).text((10, 5), text, font=font, fill=0)
                for seen, expected in zip(ink_box(self.draw_text(text, size)), ink_box(reference)):
                    self.assertAlmostEqual(seen, expected, delta=2)

    def test_a_font_gives_new_letters_after_its_file_is_emptied(self):
        expected = self.draw_text("Quartz")
        self.write_game(
            """
            Text.Draw(frame == 0 and "i" or "Quartz", 10, 5, "sans", 20, 0, 0, 0, 255)
            io.open("resources/fonts/sans.ttf", "w"):close()
            collectgarbage()
            """
        )
        self.play("--trust", "--screenshot", "1:shot.png", frames=2)
        self.assertEqual((self.folder / "game/fonts/sans.ttf").stat().st_size, 0)
        self.assertEqual(load_picture(self.folder / "shot.png").convert("L"), expected)

    def test_defaults_are_the_built_in_font_at_16(self):
        short = self.draw("Text.Draw('Hello', 10, 5)")
        self.assertIsNotNone(ink_box(short))
        self.assertEqual(short, self.draw("Text.Draw('Hello', 10, 5, 'default', 16, 0, 0, 0, 255)"))

    def test_position_and_size_are_truncated(self):
        fractional = self.draw("Text.Draw('Hello', 10.9, 5.9, 'sans', 20.9, 0, 0, 0, 255)")
        self.assertEqual(fractional, self.draw_text("Hello"))

    def test_line_break_starts_a_line_below(self):
        one = ink_box(self.draw_text("H"))
        two = ink_box(self.draw_text(r"H\nH"))
        self.assertEqual(two[:3], one[:3])
        line_height = sum(ImageFont.truetype(str(font_path()), 20).getmetrics())
        self.assertAlmostEqual(two[3] - one[3], line_height, delta=1)

    def test_invalid_utf8_is_read_as_latin1(self):
        self.assertEqual(self.draw_text(r"caf\xe9 noir"), self.draw_text("café noir"))

    def test_smoothing_can_be_turned_off(self):
        self.assertGreater(len(self.draw_text("Sos").getcolors()), 10)
        shades = {shade for _, shade in self.draw_text("Sos", smooth_text=False).getcolors()}
        self.assertEqual(shades, {0, 255})


if __name__ == "__main__":
    unittest.main()
