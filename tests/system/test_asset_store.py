"""Unloading gives memory back, reloading sees a changed file, and preloading is on a thread."""

import io
import json
import random
import shutil
import struct
import sys
import unittest
import wave
import zlib
from pathlib import Path

from PIL import Image

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.engine_case import DUMMY_VIDEO, EngineCase
from support.process import font_path

# AddressSanitizer would otherwise hold on to what is freed.
PROMPT_FREEING = {"ASAN_OPTIONS": "quarantine_size_mb=0"}


def png(picture):
    file = io.BytesIO()
    picture.save(file, "PNG", compress_level=1)
    return file.getvalue()


def plain_png(width, height, color="red"):
    return png(Image.new("RGB", (width, height), color))


def with_faulty_chunk(data):
    """libpng prints a warning about the checksum, and loads the picture."""
    chunk = b"tEXtnote\0text"
    faulty = struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk) ^ 1)
    return data[:33] + faulty + data[33:]


def silent_wav(seconds):
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, 44100, 0, "NONE", ""))
        writer.writeframes(bytes(2 * 44100 * seconds))
    return file.getvalue()


class AssetStoreTest(EngineCase):
    def peak_kb(self, frames, *arguments):
        options = ("--frames", str(frames), "--strict", "--stats", "stats.json", *arguments)
        self.run_engine("game", *options, env=DUMMY_VIDEO | PROMPT_FREEING)
        return self.read_json("stats.json")["peak_rss_kb"]

    def set_preload(self, preload):
        scene = self.folder / "game/scenes/main.scene"
        self.write(scene, json.loads(scene.read_text()) | {"preload": preload})

    def test_unloading_frees_memory(self):
        # Each of the seven takes 0.7 MB or more, so keeping any would cost 70 MB in 100 frames.
        self.write_game(
            """
            Image.Draw("shared", 0, 0) Image.Draw("alone", 0, 0) Image.Draw("resident", 0, 0)
            Text.Draw(frame, 0, 0, "sans", 200)
            Audio.Play(0, "short", false) Audio.Play(1, "long", false)
            Assets.Load("text", "story") Assets.Load("json", "table")
            for kind, names in pairs({
                image = { "shared", "alone" }, audio = { "short", "long" },
                font = { "sans" }, text = { "story" }, json = { "table" },
            }) do
                for _, name in ipairs(names) do Assets.Unload(kind, name) end
            end
            collectgarbage()
            """
        )
        self.write("game/images/shared.png", plain_png(500, 500))
        self.write("game/images/alone.png", plain_png(2100, 100))
        self.write("game/images/resident.png", plain_png(4, 4))
        self.write("game/audio/short.wav", silent_wav(5))
        self.write("game/audio/long.wav", silent_wav(11))
        self.write("game/data/story.txt", "words " * 150000)
        self.write("game/data/table.json", {"words": "words " * 150000})
        self.write("game/fonts/sans.ttf", font_path().read_bytes())
        for mode in ("--headless", "--uncapped"):
            with self.subTest(mode):
                self.assertLess(self.peak_kb(120, mode) - self.peak_kb(20, mode), 25000)

    def test_restarts_leave_nothing_playing_or_queued(self):
        self.write_game(
            """
            assert(not Audio.IsPlaying(-1) and Assets.GetState("audio", "long") == "declared")
            Audio.Play(0, "long", true) Audio.RegisterBeat(0, print)
            Application.Restart()
            """
        )
        for name in "abc":
            self.write(f"game/images/{name}.png", plain_png(300, 300))
        self.write("game/audio/long.wav", silent_wav(11))
        self.set_preload({"image": list("abc")})
        self.assertLess(self.peak_kb(300, "--uncapped") - self.peak_kb(30, "--uncapped"), 25000)

    def test_reloading_within_one_frame_does_not_pile_up(self):
        self.write_game("for _ = 1, frame * 200 do Assets.Reload('image', 'big') end")
        self.write("game/images/big.png", plain_png(500, 500))
        self.assertLess(self.peak_kb(2, "--headless") - self.peak_kb(1, "--headless"), 25000)

    def test_beat_functions_of_destroyed_actors_are_let_go(self):
        self.write_game(
            """
            local ballast = ("x"):rep(100000) .. frame
            Audio.RegisterBeat(0, function() return ballast end)
            Scene.Load("main")
            if frame == 499 then collectgarbage() print(collectgarbage("count") < 5000) end
            """
        )
        self.assertEqual(self.play(frames=500), "true\n")

    def test_reload_reads_the_file_again(self):
        game = self.write_game(
            f"""
            local function replace(with)
                local images = [[{self.folder}/game/images/]]
                assert(os.rename(images .. with .. ".png", images .. "hero.png"))
            end
            if frame == 1 then replace("green") Assets.Load("image", "hero") end
            if frame == 2 then Assets.Reload("image", "Hero.png") end
            if frame == 3 then replace("empty") print((pcall(Assets.Reload, "image", "hero"))) end
            print(Image.GetSize("hero"))
            Image.DrawUI("hero", 0, 0)
            """
        )
        self.write(game / "images/hero.png", plain_png(2, 2))
        self.write(game / "images/green.png", plain_png(3, 4, "lime"))
        self.write(game / "images/empty.png", b"")
        shots = ("--screenshot", "1:before.png", "--screenshot", "3:after.png")
        printed = self.play("--trust", *shots, frames=4)
        self.assertEqual(printed, "2\t2\n2\t2\n3\t4\nfalse\n3\t4\n")
        for name, color in (("before.png", (255, 0, 0)), ("after.png", (0, 255, 0))):
            with Image.open(self.folder / name) as picture:
                self.assertEqual(picture.convert("RGB").getpixel((1, 1)), color)

    def write_heavy_game(self, update):
        game = self.write_game(update)
        noise = Image.frombytes("RGB", (700, 700), random.Random(1).randbytes(3 * 700 * 700))
        names = [f"noise{i}" for i in range(24)]
        first = self.write(game / "images/noise0.png", with_faulty_chunk(png(noise)))
        for name in names[1:]:
            shutil.copy(first, game / f"images/{name}.png")
        self.write(game / "audio/short.wav", silent_wav(5))
        self.write(game / "audio/long.wav", silent_wav(11))
        self.write(game / "fonts/sans.ttf", font_path().read_bytes())
        self.set_preload({"image": names, "audio": ["short", "long"], "font": ["sans"]})

    def test_preloading_in_a_window_loses_no_message(self):
        self.write_heavy_game(
            """
            local _, done, total = Assets.GetProgress()
            assert(total == 27 and done >= (self.done or 0))
            self.done = done
            if frame == 0 then Audio.Play(0, "long", true) Image.Draw("noise20", 0, 0) end
            if done < total then error("frame " .. frame) end
            for i = 0, 23 do assert(Assets.GetState("image", "noise" .. i) == "loaded") end
            print(frame, Assets.GetState("audio", "short"), Assets.GetState("font", "sans"))
            Application.Quit()
            """
        )
        run = self.run_engine("game", env=DUMMY_VIDEO)
        frames, *states = run.stdout.split()
        self.assertEqual(states, ["loaded", "loaded"])
        errors = [line.split("error: ")[1] for line in run.stderr.splitlines() if "error: " in line]
        # The engine prints a thousand different errors at most.
        self.assertEqual(errors, [f"frame {frame}" for frame in range(min(int(frames), 1000))])
        self.assertNotIn("libpng", run.stderr)

    def test_replay_in_a_window_sees_what_a_headless_run_sees(self):
        self.write_heavy_game("print((select(2, Assets.GetProgress())))")
        self.write("none.replay", "seed 1\n")
        options = ("--frames", "10", "--uncapped", "--replay", "none.replay")
        expected = "".join(f"{done}\n" for done in range(1, 11))
        self.assertEqual(self.run_engine("game", *options, env=DUMMY_VIDEO).stdout, expected)
        self.assertEqual(self.play(frames=10), expected)


if __name__ == "__main__":
    unittest.main()
