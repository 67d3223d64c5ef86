"""Pan, pitch, fades, pausing and streaming, measured in what reaches the sound device.

SDL's disk driver captures the sound. The games wait on how much of it has been written, never on a
clock, so a slow machine gives the same results.
"""

import array
import itertools
import io
import math
import shutil
import sys
import unittest
import wave
from itertools import groupby
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.engine_case import DUMMY_VIDEO, EngineCase

RATE = 44100
LEVEL = 16000

# 90 s of 440 Hz at half of full scale: 48000 samples a second, so 17 MB decoded.
LONG_TONE = Path(__file__).resolve().parent / "data/long_tone.ogg"

# Runs `script` as a coroutine. listen(s) waits until s more seconds have been captured, and
# stall(s) does so without letting the frame end.
DIRECTOR = """
local function captured()
    local file <close> = io.open([[{mix}]])
    return file:seek("end") / (4 * 44100)
end
local function wait(seconds, idle)
    local enough = captured() + seconds
    while captured() < enough do idle() end
end
local function listen(seconds) wait(seconds, coroutine.yield) end
local function stall(seconds) wait(seconds, function() Application.Sleep(5) end) end
local function frames(count) for _ = 1, count do coroutine.yield() end end
self.script = self.script or coroutine.wrap(function()
    {script}
    listen(0.2)
    Application.Quit()
end)
self.script()
"""


def wav(values, rate=RATE, channels=1):
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((channels, 2, rate, 0, "NONE", ""))
        writer.writeframes(array.array("h", values).tobytes())
    return file.getvalue()


def tone(hertz, seconds, rate=RATE):
    turn = 2 * math.pi * hertz / rate
    return [round(LEVEL * math.cos(turn * i)) for i in range(round(seconds * rate))]


def ramp(count):
    """No sample is 0, and each differs from its neighbours."""
    return [1 + i % 30011 for i in range(count)]


def trimmed(samples):
    sounding = [i for i, sample in enumerate(samples) if sample]
    return list(samples[sounding[0] : sounding[-1] + 1])


def plateaus(samples):
    """The levels that were held for a while, in order."""
    return [level for level, run in groupby(samples) if level and len(list(run)) > 2000]


def frequency(samples):
    rises = [i for i in range(1, len(samples)) if samples[i - 1] < 0 <= samples[i]]
    return (len(rises) - 1) * RATE / (rises[-1] - rises[0])


class MixingTest(EngineCase):
    def setUp(self):
        super().setUp()
        self.write("game/audio/steady.wav", wav([LEVEL] * 1000))

    def record(self, script, *arguments):
        """Gives the left and the right channel."""
        mix = self.folder / "mix.raw"
        self.write_game(DIRECTOR.format(mix=mix, script=script))
        env = DUMMY_VIDEO | {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(mix)}
        self.run_engine("game", "--trust", "--strict", *arguments, env=env)
        samples = array.array("h", mix.read_bytes())
        return samples[::2], samples[1::2]

    def assert_same(self, samples, expected):
        self.assertEqual(len(samples), len(expected))
        wrong = [i for i, (a, b) in enumerate(zip(samples, expected)) if a != b]
        self.assertEqual(wrong[:5], [])

    def test_stereo_passes_unchanged(self):
        values = ramp(5000)
        pairs = [side for value in values for side in (value, -value)]
        self.write("game/audio/clip.wav", wav(pairs, channels=2))
        left, right = self.record("Audio.Play(0, 'clip', false) listen(0.2)")
        self.assert_same(trimmed(left), values)
        self.assert_same(trimmed(right), [-value for value in values])

    def test_pan(self):
        left, right = self.record(
            """
            Audio.SetPan(0, -1) Audio.Play(0, 'steady', true) listen(0.2)
            Audio.SetPan(0, 0.5) listen(0.2)
            Audio.SetPan(0, -0.75) Audio.Halt(0) Audio.Play(0, 'steady', true)
            """
        )
        self.assertEqual(plateaus(left), [LEVEL, LEVEL / 2, LEVEL])
        self.assertEqual(plateaus(right), [LEVEL, LEVEL / 4])

    def test_master_volume_scales_every_channel(self):
        left, _ = self.record(
            """
            Audio.SetVolume(1, 64) Audio.Play(0, 'steady', true) Audio.Play(1, 'steady', true)
            listen(0.2) Audio.SetMasterVolume(32)
            """
        )
        self.assertEqual(plateaus(left), [LEVEL * 1.5, LEVEL * 1.5 / 4])

    def test_a_group_scales_only_its_channels(self):
        left, _ = self.record(
            """
            Audio.SetGroup(0, 'music') Audio.SetGroupVolume('music', 64) Audio.SetVolume(0, 64)
            Audio.Play(0, 'steady', true) listen(0.2)
            Audio.Play(1, 'steady', true) listen(0.2)
            Audio.SetGroupVolume('effects', 32)
            """
        )
        self.assertEqual(plateaus(left), [LEVEL / 4, LEVEL * 1.25, LEVEL / 2])

    def test_widgets_make_the_sounds_of_the_theme(self):
        for name, level in (("move", 2000), ("accept", 4000), ("cancel", 8000)):
            self.write(f"game/audio/{name}.wav", wav([level] * 4000))
        # Up has nowhere to go, and Enter does nothing to a slider.
        keys = ("up", "right", "return", "down", "return", "escape")
        line = "{0} key_down {1}\n{0} key_up {1}\n"
        lines = (line.format(2 * i + 2, key) for i, key in enumerate(keys))
        self.write("keys.replay", "".join(lines))
        left, _ = self.record(
            """
            UI.SetTheme({ move_sound = 'move', accept_sound = 'accept', cancel_sound = 'cancel' })
            Audio.SetGroupVolume('effects', 64) Audio.SetVolume(-1, 0)
            for _ = 1, 16 do
                UI.Modal({ autofocus = true }, function()
                    UI.Slider(0, 0, 10)
                    UI.Button('Go')
                end)
                frames(1) assert(not Audio.IsPlaying()) stall(0.08)
            end
            """,
            "--replay",
            "keys.replay",
        )
        heard = [level for level, run in itertools.groupby(left) if level and len(list(run)) > 2000]
        self.assertEqual(heard, [1000, 1000, 2000, 4000])

    def test_loud_sum_saturates(self):
        left, _ = self.record("for channel = 0, 49 do Audio.Play(channel, 'steady', true) end")
        self.assertEqual((min(trimmed(left)) > 0, max(left)), (True, 32767))

    def test_pitch_resamples(self):
        for pitch, rate in ((2, RATE), (0.5, RATE), (1, 48000), (1.5, 8000)):
            with self.subTest(pitch=pitch, rate=rate):
                self.write("game/audio/tone.wav", wav(tone(400, 0.2, rate), rate))
                script = f"Audio.SetPitch(0, {pitch}) Audio.Play(0, 'tone', false) listen(0.4)"
                heard = trimmed(self.record(script)[0])
                self.assertAlmostEqual(len(heard), 0.2 * RATE / pitch, delta=2)
                ideal = tone(400 * pitch, 0.2 / pitch)
                worst = max(abs(a - b) for a, b in zip(heard[20:-20], ideal[20:]))
                self.assertLess(worst, LEVEL / 500)

    def test_pause_loses_no_sample(self):
        # So long that game time cannot run out before the pause.
        self.write("game/audio/clip.wav", wav(ramp(5 * RATE)))
        left, _ = self.record(
            """
            Audio.Play(0, 'clip', true) stall(0.1)
            Audio.Pause(0) listen(0.4) Audio.Resume(0)
            """
        )
        heard = trimmed(left)
        runs = [list(run) for _, run in groupby(heard, bool)]
        self.assertEqual(len(runs), 3)
        self.assertGreater(len(runs[1]), 0.25 * RATE)
        self.assert_same(runs[0] + runs[2], ramp(len(runs[0]) + len(runs[2])))

    def test_fades_follow_game_time(self):
        left, _ = self.record(
            """
            Audio.FadeIn(0, 'steady', true, 0.2)
            frames(3) stall(0.2) frames(9) stall(0.2)
            Audio.FadeTo(0, 64, 0.2)
            frames(6) stall(0.2) frames(6) stall(0.2)
            Audio.FadeOut(0, 0.2)
            frames(9) stall(0.2) frames(3)
            """
        )
        held = iter(plateaus(left))
        for share in (1 / 4, 1, 3 / 4, 1 / 2, 1 / 8):
            self.assertIn(LEVEL * share, held)
        self.assertEqual(set(left[-2000:]), {0})
        # Volume glides: a step would click. Only the halt at the end may be one.
        heard = trimmed(left)
        self.assertLess(max(abs(a - b) for a, b in zip(heard, heard[1:])), 20)

    def test_streams_play_together_and_loop_without_a_gap(self):
        # At pitch 16 every 16th sample is heard, so the 11 s come round in 0.7 s.
        values = ramp(11 * RATE)
        self.write("game/audio/a.wav", wav(values))
        left, right = self.record(
            """
            Audio.SetPitch(0, 16) Audio.SetPan(0, -1) Audio.SetPan(1, 1)
            Audio.Play(0, 'a', true) Audio.Play(1, 'a', true) listen(0.8)
            """
        )
        for heard, step in ((trimmed(left), 16), (trimmed(right), 1)):
            self.assertGreater(len(heard), 0.8 * RATE)
            self.assert_same(heard, [values[i * step % len(values)] for i in range(len(heard))])

    def test_long_music_is_not_decoded_whole(self):
        shutil.copy(LONG_TONE, self.folder / "game/audio/long.ogg")
        self.record("Audio.Play(0, 'steady', true)", "--stats", "short.json")
        left, _ = self.record("Audio.Play(0, 'long', false) listen(0.3)", "--stats", "long.json")
        self.assertAlmostEqual(frequency(trimmed(left)[2000:]), 440, delta=2)
        peaks = [self.read_json(name)["peak_rss_kb"] for name in ("short.json", "long.json")]
        self.assertLess(peaks[1] - peaks[0], 8000)

    def test_sound_with_a_tempo_returns_to_game_time_after_a_stall(self):
        # The level tells the place in the clip: 2000 a second.
        for name, seconds in (("decoded", 9), ("streamed", 12)):
            with self.subTest(name):
                values = [100 + i * 2000 // RATE for i in range(seconds * RATE)]
                self.write(f"game/audio/{name}.wav", wav(values))
                self.write(f"game/audio/{name}.json", {"bpm": 120})
                left, _ = self.record(
                    f"""
                    Audio.Play(0, '{name}', false) stall(1)
                    frames(1) stall(0.2) Audio.Halt(0)
                    """
                )
                heard = trimmed(left)
                peak = next(i for i in range(1, len(heard)) if heard[i] < heard[i - 1]) - 1
                self.assertGreater(heard[peak], 100 + 2000 * 0.9)
                # It is back at frame 0. The first 1024 samples after a jump rise from silence.
                after = trimmed(heard[peak + 1 :])[2205]
                self.assertAlmostEqual(after, 100 + 2000 * 0.05, delta=2)

    def test_effect_is_heard_once_through_a_stall(self):
        self.write("game/audio/clip.wav", wav(ramp(10000)))
        left, _ = self.record("Audio.Play(0, 'clip', false) stall(0.6) frames(30)")
        self.assert_same(trimmed(left), ramp(10000))

    def test_restart_silences_the_old_run_and_forgets_its_settings(self):
        left, _ = self.record(
            f"""
            if os.remove([[{self.write("first-run", "")}]]) then
                Audio.SetMasterVolume(32) Audio.Play(1, 'steady', true) listen(0.2)
                Application.Restart()
                coroutine.yield()
            end
            Audio.Play(0, 'steady', true)
            """
        )
        self.assertEqual(plateaus(left), [LEVEL / 4, LEVEL])

    def test_sdl_mixer_decodes_what_cannot_be_streamed(self):
        # The streaming decoder takes no rate this high.
        self.write("game/audio/fine.wav", wav(tone(400, 0.2, 20 * RATE), 20 * RATE))
        left, _ = self.record("Audio.Play(0, 'fine', false) listen(0.2)")
        self.assertAlmostEqual(frequency(trimmed(left)[500:-500]), 400, delta=1)

    def test_scripts_see_the_same_with_and_without_a_device(self):
        self.write("game/audio/song.wav", wav([LEVEL] * 11 * 800, 800))
        self.write_game(
            """
            if frame == 0 then
                Audio.SetTempo('song', 120) Audio.SetPitch(0, 16) Audio.Play(0, 'song', false)
                Audio.RegisterBeat(0, function(_, beat) print('beat', beat) end)
            end
            if frame == 9 then Application.Sleep(400) end
            print(Audio.IsPlaying(0), Audio.GetPosition(0))
            """
        )
        headless = self.play(frames=45)
        self.assertEqual(headless.count("beat"), 21)
        for driver in ("dummy", "no-such-driver"):
            env = DUMMY_VIDEO | {"SDL_AUDIODRIVER": driver}
            self.assertEqual(self.run_engine("game", "--frames", "45", env=env).stdout, headless)

    def test_music_started_during_a_fade_out_does_not_wait_for_it(self):
        self.write("game/audio/music.ogg", LONG_TONE.read_bytes())
        left, _ = self.record(
            """
            Audio.Play(0, 'music', true) Audio.FadeOut(0, 1e6) listen(0.1)
            Audio.Play(0, 'music', true) Audio.FadeOut(0, 1e6) listen(0.1)
            Audio.Play(0, 'steady', true)
            """
        )
        self.assertEqual(plateaus(left), [LEVEL])

    def test_damaged_files_are_errors_or_play_in_part(self):
        whole = LONG_TONE.read_bytes()
        middle = len(whole) // 2
        self.write("game/audio/cut.ogg", whole[:middle])
        self.write("game/audio/holed.ogg", whole[:5000] + bytes(middle) + whole[5000 + middle :])
        self.write("game/audio/stub.ogg", whole[:40])
        left, _ = self.record(
            """
            Audio.SetPitch(1, 16) Audio.SetVolume(1, 0) Audio.Play(1, 'holed', true)
            Audio.Play(0, 'cut', true)
            local _, message = pcall(Audio.Play, 2, 'stub', true)
            assert(message:find('stub.ogg:1:1: cannot decode this sound'), message)
            listen(0.3)
            """
        )
        self.assertAlmostEqual(frequency(trimmed(left)[2000:]), 440, delta=2)


if __name__ == "__main__":
    unittest.main()
