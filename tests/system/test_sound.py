"""What reaches the sound device, captured by SDL's disk driver."""

import array
import shutil
import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.engine_case import DUMMY_VIDEO, EngineCase

# Tones of 440 Hz at half of full scale, one in each format.
CLIPS = Path(__file__).resolve().parents[1] / "scenes/audio/four_formats_load/audio"
TONE_PEAK = 16384
BYTES_PER_SECOND = 44100 * 2 * 2


class SoundTest(EngineCase):
    def record(self, start):
        """Runs the Lua code `start`; gives the left channel up to half a second later."""
        mix = self.folder / "mix.raw"
        game = self.write_game(
            f"""
            local function written()
                local file <close> = io.open([[{mix}]])
                return file:seek("end")
            end
            if frame == 0 then
                {start}
            elseif frame == 1 then
                self.enough = written() + {BYTES_PER_SECOND // 2}
            elseif written() > self.enough then
                Application.Quit()
            end
            """
        )
        shutil.copytree(CLIPS, game / "audio", dirs_exist_ok=True)
        env = DUMMY_VIDEO | {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(mix)}
        self.run_engine("game", "--trust", "--strict", env=env)
        return array.array("h", mix.read_bytes())[::2]

    def assert_peak(self, samples, expected):
        # Lossy formats and resampling overshoot a little.
        self.assertAlmostEqual(max(map(abs, samples)), expected, delta=expected * 0.2)

    def test_each_format_is_heard(self):
        for clip in ("wave", "vorbis", "mpeg", "lossless"):
            with self.subTest(clip):
                self.assert_peak(self.record(f"Audio.Play(0, '{clip}', true)"), TONE_PEAK)

    def test_eight_bit_flac_is_heard_or_refused(self):
        # Some SDL_mixer builds decode it to nothing without reporting an error.
        clip = Path(__file__).resolve().parent / "data/eight_bit.flac"
        self.write("game/audio/eight_bit.flac", clip.read_bytes())
        start = "if not pcall(Audio.Play, 0, 'eight_bit', 1) then Audio.Play(0, 'wave', 1) end"
        self.assert_peak(self.record(start), TONE_PEAK)

    def test_volume_zero_is_silence(self):
        for channel in (49, -1):
            with self.subTest(channel):
                start = f"Audio.SetVolume({channel}, 0) Audio.Play(49, 'wave', true)"
                self.assert_peak(self.record(start), 0)

    def test_volume_stays_with_its_channel(self):
        start = """
            Audio.SetVolume(3, 32.9) Audio.SetVolume(4, 0) Audio.Halt(3)
            Audio.Play(3, 'wave', true)
        """
        self.assert_peak(self.record(start), TONE_PEAK / 4)

    def test_clip_plays_once_at_its_pitch(self):
        samples = self.record("Audio.Play(0, 'wave', false)")
        loud = [sample > 0 for sample in samples if abs(sample) > TONE_PEAK / 2]
        cycles = sum(now and not before for before, now in zip(loud, loud[1:]))
        self.assertAlmostEqual(cycles, 440 * 0.1, delta=2)

    def test_loop_goes_on(self):
        self.assert_peak(self.record("Audio.Play(0, 'wave', true)")[-2000:], TONE_PEAK)

    def test_halt_and_replacement_end_a_loop(self):
        for end in ("Audio.Halt(5)", "Audio.Halt(-1)", "Audio.Play(5, 'wave', false)"):
            with self.subTest(end):
                self.assert_peak(self.record(f"Audio.Play(5, 'wave', true) {end}")[-2000:], 0)

    def test_no_device_is_one_warning(self):
        game = self.write_game("print(Audio.Play(frame, 'wave', false))")
        shutil.copytree(CLIPS, game / "audio")
        env = DUMMY_VIDEO | {"SDL_AUDIODRIVER": "no-such-driver"}
        run = self.run_engine("game", "--frames", "3", env=env)
        self.assertEqual(run.stdout, "0\n1\n2\n")
        self.assertRegex(run.stderr, r"\A.*warning: .*(sound|audio).*\n\Z")
        self.assertEqual(self.play(frames=3, env=env), run.stdout)


if __name__ == "__main__":
    unittest.main()
