"""Large PNG images are decoded together at their first draw, with unchanged results."""

import io
import random
import struct
import sys
import unittest
import zlib
from pathlib import Path

from PIL import Image

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.engine_case import EngineCase

SIDE = 64


def noise(seed, mode="RGB"):
    data = random.Random(seed).randbytes(3 * SIDE**2)
    return Image.frombytes("RGB", (SIDE, SIDE), data).convert(mode)


def png(picture):
    file = io.BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()


def chunk(name, data):
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))


class LateDecoding(EngineCase):
    def test_each_image_lands_in_its_place_with_any_number_of_threads(self):
        self.write_game(
            f"for i = 0, 5 do Image.DrawUI('n' .. i, i * {SIDE}, 0) end",
            rendering={"x_resolution": 6 * SIDE, "y_resolution": SIDE},
        )
        expected = Image.new("RGB", (6 * SIDE, SIDE))
        for i in range(6):
            self.write(f"game/images/n{i}.png", png(noise(i, "RGBA" if i % 2 else "RGB")))
            expected.paste(noise(i), (i * SIDE, 0))
        for threads in ("1", "4"):
            self.play("--threads", threads, "--screenshot", "0:shot.png")
            with Image.open(self.folder / "shot.png") as shot:
                self.assertEqual(shot.convert("RGB").tobytes(), expected.tobytes())

    def test_damage_is_still_an_error_at_the_call(self):
        self.write_game("print(select(2, pcall(Image.DrawUI, 'n', 0, 0)))")
        whole = png(noise(1))
        flipped = whole[:200] + bytes([whole[200] ^ 0xFF]) + whole[201:]
        for damaged in (whole[: len(whole) // 2], flipped):
            self.write("game/images/n.png", damaged)
            self.assertRegex(self.play(), "game/images/n.png.*: this image is damaged")

    def test_nonsense_under_good_checksums_is_reported_when_drawn_or_checked(self):
        self.write_game("Image.DrawUI('n', 0, 0)")
        header = png(noise(1))[:33]
        self.write("game/images/n.png", header + chunk(b"IDAT", b"nonsense") + chunk(b"IEND", b""))
        run = self.run_engine("game", "--headless", "--frames", "1", "--screenshot", "0:shot.png")
        self.assertIn("game/images/n.png: warning: this image is damaged", run.stderr)
        with Image.open(self.folder / "shot.png") as shot:
            self.assertEqual(shot.convert("RGB").getpixel((5, 5)), (255, 255, 255))
        run = self.run_engine("check", "game", "--strict", exit_code=1)
        self.assertRegex(run.stdout + run.stderr, "n.png.*this image is damaged")


if __name__ == "__main__":
    unittest.main()
