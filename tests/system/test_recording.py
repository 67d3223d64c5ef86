"""--record, and --replay of what it wrote, with no display."""

import re
import shutil
import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.display import LiveGame
from support.engine_case import DUMMY_VIDEO, EngineCase

HERE = Path(__file__).resolve().parent
CLIPS = HERE.parent / "scenes/audio/four_formats_load/audio"

# Prints whatever differs between two plain runs.
UNREPEATABLE = """
    local set, order = {}, {}
    for n = 1, 30 do set["key" .. n], set[{}] = n, -n end
    for _, n in pairs(set) do order[#order + 1] = n end
    print(table.concat(order, " "), next(set), math.random(1 << 50))
    print(table.concat(table.supersort(set, function() return false end), " "))
    print(os.time(), os.clock(), os.date(), os.time({ year = 2020, month = 7, day = 1 }))
    print(self, print, ("%5s %% %p %p"):format({}, set, "text"), coroutine.running())
    Debug.Log(set)
    self.id = tostring(set)
    if frame == 2 then print(math.randomseed()) end
    if frame == 4 then Application.Restart() end
"""

# Sorts with many ties, by an order that is settled only as it is asked for, so as to make every
# split as uneven as it can be.
SORTS = """
    local function sort_against_an_adversary(count)
        local items, value, fixed, candidate = {}, {}, 0, nil
        for n = 1, count do items[n] = n end
        table.sort(items, function(a, b)
            if not value[a] and not value[b] then
                fixed = fixed + 1
                value[a == candidate and a or b] = fixed
            end
            candidate = not value[a] and a or not value[b] and b or candidate
            return (value[a] or count) < (value[b] or count)
        end)
        for n = 2, count do assert((value[items[n - 1]] or count) <= (value[items[n]] or count)) end
        return items
    end
    for count = 0, 120 do
        local items = {}
        for n = 1, count do items[n] = n end
        table.sort(items, function(a, b) return a * 7919 % 5 < b * 7919 % 5 end)
        print(table.concat(items, " "), table.concat(sort_against_an_adversary(count), " "))
        print(pcall(table.sort, items, function(a, b) return a % 3 <= b % 3 end))
    end
    print(pcall(table.sort, { 1, "a" }))
    print(table.concat(sort_against_an_adversary(3000), " "))
"""


class RecordingCase(EngineCase):
    def setUp(self):
        super().setUp()
        (self.folder / "tmp").mkdir()
        self.env["TMPDIR"] = str(self.folder / "tmp")

    def record(self, *arguments, **options):
        return self.play("--record", "run.replay", *arguments, **options)

    def replay(self, *arguments, **options):
        return self.run_engine(
            "game", "--headless", "--replay", "run.replay", *arguments, **options
        )

    def assert_replays_as(self, expected, *arguments, **options):
        run = self.replay("--strict", *arguments, **options)
        self.assertEqual((run.stdout, run.stderr), (expected, ""))

    def edit_recording(self, pattern, replacement):
        text, count = re.subn(pattern, replacement, (self.folder / "run.replay").read_text())
        self.assertGreater(count, 0)
        self.write("run.replay", text)


class RepeatTest(RecordingCase):
    def test_what_differs_between_plain_runs_is_repeated(self):
        self.write_game(UNREPEATABLE)
        recorded = self.record(frames=12, env={"TZ": "AAA-5:45"})
        self.assertRegex((self.folder / "run.replay").read_text(), r"\nclock \d+ 20700\n")
        self.assert_replays_as(recorded, env={"TZ": "BBB8"})
        window = ("game", "--uncapped", "--frames", "12", "--replay", "run.replay", "--strict")
        self.assertEqual(self.run_engine(*window, env=DUMMY_VIDEO).stdout, recorded)
        self.assertNotEqual(self.record(frames=12, env={"TZ": "AAA-5:45"}), recorded)

    def test_a_plain_headless_run_keeps_the_real_clock_and_stock_pairs(self):
        self.write_game("print(pairs({}) == next, os.clock() > 0.0001)")
        self.assertEqual(self.play(), "true\ttrue\n")
        self.assertEqual(self.record(), "false\tfalse\n")

    def test_a_restart_has_new_numbers_unless_a_seed_was_given(self):
        self.write_game("print(math.random(1 << 50)) Application.Restart()")
        for arguments, different in (((), 3), (("--seed", "7"), 1)):
            recorded = self.record(*arguments, frames=3)
            self.assertEqual(len(set(recorded.split())), different)
            self.assert_replays_as(recorded)
        self.assertEqual(recorded, self.play("--seed", "7", frames=3))

    def test_sort_gives_stock_results_and_repeats_where_stock_does_not(self):
        self.write_game(SORTS)
        recorded = self.record()
        self.assertEqual(recorded.splitlines()[:-1], self.play().splitlines()[:-1])
        self.assert_replays_as(recorded)

    def test_the_scene_and_a_written_replay_are_taken_in(self):
        self.write_game(
            """
            local at, pad = Input.GetMousePosition(), Input.IsControllerConnected(1)
            print(Scene.GetCurrent(), Input.GetAction("jump"), at.x, pad)
            if Input.GetKeyDown("r") then Application.Restart() end
            """
        )
        self.write("game/input.config", {"actions": {"jump": "space"}})
        shutil.copy(self.folder / "game/scenes/main.scene", self.folder / "game/scenes/two.scene")
        self.write("moves", "0 mouse_move 5 6\n1 action_down jump\n1 pad_connect 1\n1 key_down r")
        expected = "two\tfalse\t5.0\tfalse\ntwo\ttrue\t5.0\ttrue\ntwo\tfalse\t5.0\ttrue\n"
        self.assertEqual(self.record("--replay", "moves", "--scene", "two", frames=3), expected)
        self.assert_replays_as(expected, "--record", "run.replay")
        self.assert_replays_as(expected)

    def test_the_sample_of_version_2_still_plays(self):
        sample = HERE / "data/recording_version_2"
        run = self.run_engine(sample, "--headless", "--strict", "--replay", sample / "run.replay")
        self.assertEqual(run.stdout, "best 41\n2 hé\n3 jump at 12.5\n")
        self.assertEqual([line for line in run.stderr.splitlines() if "with '" not in line], [])


class SavesTest(RecordingCase):
    def saves(self):
        files = (path for path in (self.folder / "saves").rglob("*") if path.is_file())
        return {path: path.read_bytes() for path in files}

    def test_saves_and_bindings_travel_and_the_real_ones_are_left_alone(self):
        self.write_game(
            """
            print(io.open("deep/data.bin", "rb"):read("a"):byte(1, -1))
            print(Input.GetBindings("jump")[1], io.open("later.txt"), io.open("link") == nil)
            io.open("deep/data.bin", "ab"):write("!"):close()
            Input.SetBindings("jump", "x")
            Application.Restart()
            """
        )
        self.write("game/input.config", {"actions": {"jump": "space"}})
        self.write("saves/deep/data.bin", bytes(range(256)) * 3)
        self.write("saves/input.bindings", {"version": 1, "actions": {"jump": ["z"]}})
        (self.folder / "saves/link").symlink_to(self.write("private.txt", "not for sharing"))
        (self.folder / "saves/circle").symlink_to(".")
        recorded = self.record("--save-dir", "saves", frames=2)
        self.assertRegex(recorded, r"255\nz\t.*true\n.*255\t33\nx\t")
        self.assertNotIn("not for sharing", (self.folder / "run.replay").read_text())

        self.write("saves/later.txt", "written since")
        before = self.saves()
        self.assert_replays_as(recorded, "--save-dir", "saves")
        self.assert_replays_as(recorded)
        self.assertEqual(self.saves(), before)
        self.assertFalse((self.folder / "user-data").exists())
        self.assertEqual(list((self.folder / "tmp").iterdir()), [])

    def test_slots_and_restored_levels(self):
        self.write_game(
            """
            if frame == 0 then
                print(table.concat(Save.List(), " "), Save.Read("broken"))
                Save.Write("runs", (Save.Read("runs") or 0) + 1)
                self.set = {}
                for n = 1, 20 do self["item" .. n] = { n = n } end
                Scene.Save("level")
            end
            if frame == 2 then Scene.Restore("level") end
            if frame == 5 then
                for n = 1, 20 do self.set[self["item" .. n]] = true end
                for item in pairs(self.set) do print(item.n) end
                print("runs", Save.Read("runs"))
            end
            """
        )
        self.play("--save-dir", "saves")
        for path in self.saves():
            if path.stem == "runs":
                path.with_stem("broken").write_text("damaged")
        options = "--headless --frames 6 --save-dir saves --record run.replay".split()
        recorded = self.run_engine("game", *options).stdout
        self.assertRegex(recorded, r"(?s)^broken level runs\tnil\t.*runs\t2\n$")
        before = self.saves()
        self.assertEqual(self.replay("--strict", "--save-dir", "saves").stdout, recorded)
        self.assertEqual(self.saves(), before)

    def test_objects_as_keys_keep_a_repeatable_order_through_a_restore(self):
        self.write_game(
            """
            if frame == 0 then
                self.set, self.clips = {}, {}
                local animator, clips = self.actor:AddComponent("Animator"), {}
                for n = 1, 40 do
                    self.set[n % 2 == 0 and {} or Vector2()] = n
                    clips["clip" .. n] = { from = n, to = n }
                end
                animator.clips = clips
                for _, clip in pairs(animator.clips) do self.clips[clip] = clip.from end
                self.actor:RemoveComponent(animator)
                assert(Scene.Save("level") and Scene.Restore("level"))
            end
            for _, n in pairs(self.set) do print(n) end
            for _, n in pairs(self.clips) do print(n) end
            """
        )
        recorded = self.record("--save-dir", "saves", frames=2)
        self.assertEqual(len(recorded.split()), 160)
        self.assert_replays_as(recorded)


class EndingTest(RecordingCase):
    def test_a_replay_ends_where_the_recording_did_unless_frames_are_given(self):
        self.write_game("print(frame)")
        self.record(frames=3)
        self.assert_replays_as("0\n1\n2\n")
        self.assert_replays_as("0\n", "--frames", "1")
        run = self.replay("--frames", "5")
        self.assertEqual(run.stdout, "0\n1\n2\n3\n4\n")
        self.assertEqual(run.stderr.count("note: the recording is over"), 1)

    def test_the_frame_that_quit_or_failed_is_played(self):
        self.write_game("print(frame) if frame == 1 then Application.Quit() end")
        self.assert_replays_as(self.record(frames=9))
        self.write_game("print(frame) assert(frame < 1, 'boom')")
        self.run_engine("game", "--headless", "--strict", "--record", "run.replay", exit_code=1)
        run = self.replay()
        self.assertEqual(run.stdout, "0\n1\n")
        self.assertEqual(re.findall("error: (.*)", run.stderr), ["boom"])

    def test_a_killed_run_is_replayed_into_the_frame_that_hung(self):
        hang = self.write("hang", "")
        self.write_game(
            f"""
            Debug.Log(math.random(1 << 50) .. (Input.GetKeyDown("k") and " stuck" or ""))
            while Input.GetKeyDown("k") and io.open([[{hang}]]) do Application.Sleep(100) end
            """
        )
        self.write("moves", "4 key_down k")
        command = "game --headless --trust --replay moves --record run.replay".split()
        game = LiveGame([self.engine, *command], self.folder, self.env)
        self.addCleanup(game.close)
        lines = [game.next_line() + "\n" for _ in range(5)]
        game.close()
        hang.unlink()
        self.assertIn("stuck", lines[-1])
        self.assert_replays_as("".join(lines), "--trust")
        with open(self.folder / "run.replay", "ab") as recording:
            recording.write(b"4 check 12\0\0\0")
        self.assert_replays_as("".join(lines), "--trust")

    def test_a_file_that_cannot_be_written(self):
        self.write_game("print(frame)")
        options = ("game", "--headless", "--frames", "2", "--record")
        run = self.run_engine(*options, "absent/run.replay", exit_code=1)
        self.assertEqual(run.stdout, "")
        self.assertRegex(run.stderr, "^absent/run.replay: error: cannot write")
        run = self.run_engine(*options, "/dev/full", exit_code=1)
        self.assertEqual(run.stdout, "0\n1\n")
        self.assertRegex(run.stderr, "^/dev/full: error: the recording stops here.*space.*\n$")


# The state that the changes below disturb, with a cycle and a table that is shared.
STATE = """
    if frame == 0 then
        local shared = { 1, 2 }
        self.bag = { left = { n = 1 }, right = { n = 2 }, a = shared, b = shared, owner = self }
        self.at, self.cache = Vector2(1, 2), setmetatable({}, { __mode = "v" })
        self.body = self.actor:AddComponent("Rigidbody")
        self.sparks = self.actor:AddComponent("ParticleSystem")
        self.place = Actor.Instantiate("Thing"):GetComponent("Transform")
    end
"""

CHANGES = {
    "self.count = 1": "fields",
    "self.bag.a[2] = 2.0": "fields",
    "self.bag.left, self.bag.right = self.bag.right, self.bag.left": "fields",
    "self.at.x = 0": "fields",
    "self.actor.mood = 'calm'": "fields",
    "self.place.note = true": "fields",
    "Score = 1": "fields",
    "self.place.x = 1e-9": "actors",
    "Scene.DontDestroy(self.actor)": "actors",
    "self.body:AddForce(Vector2(0.01, 0))": "bodies",
    "self.sparks:Burst()": "particles",
    "math.random()": "math.random",
    "Audio.Play(3, 'wave', true)": "audio",
    "Text.Draw('hi', 0, 0)": "draws",
    "Camera.SetZoom(2)": "draws",
    "Application.Quit()": "the game quit",
}


class DriftTest(RecordingCase):
    def record_then_press(self, update, key_frame, frames):
        """The recording is given a key press that its run did not have."""
        self.write_game(update)
        thing = {"components": {"1": {"type": "Transform"}}}
        self.write("game/actor_templates/Thing.template", thing)
        self.record("--seed", "1", frames=frames)
        self.assert_replays_as("")
        self.edit_recording(r"\Z", f"{key_frame} key_down k\n")

    def test_each_kind_of_change_is_named_with_its_frame(self):
        shutil.copytree(CLIPS, self.folder / "game/audio")
        for change, part in CHANGES.items():
            with self.subTest(change):
                self.record_then_press(f"{STATE} if Input.GetKeyDown('k') then {change} end", 7, 10)
                self.assertEqual(
                    self.replay().stderr,
                    "run.replay: error: the replay first differs from the recording in frame 7: "
                    f"{part}\n",
                )
        self.replay("--strict", exit_code=1)

    def test_strict_stops_at_the_drift(self):
        self.write_game("self.down = Input.GetKey('k') print(frame)")
        self.record(frames=5)
        self.edit_recording(r"\Z", "1 key_down k\n")
        self.assertEqual(self.replay("--strict", exit_code=1).stdout, "0\n1\n")
        self.assertEqual(self.replay().stdout, "0\n1\n2\n3\n4\n")

    def test_a_game_that_fails_to_quit(self):
        self.record_then_press("if frame == 2 and not Input.GetKey('k') then os.exit() end", 2, 9)
        self.assertIn("in frame 2: the game did not quit", self.replay().stderr)

    def test_weak_tables_and_the_debug_view_are_no_drift(self):
        self.record_then_press(STATE + "self.cache[1] = Input.GetKey('k') and { 1 } or nil", 3, 6)
        self.assert_replays_as("", "--debug-physics", "--threads", "3")

    def test_a_large_game_is_swept_and_the_note_brackets_the_cause(self):
        self.record_then_press(
            """
            if frame == 0 then
                self.huge = {}
                for n = 1, 30000 do self.huge["k" .. n] = { n } end
                for _ = 1, 6000 do Actor.Instantiate("Thing") end
            end
            if frame % 2 == 1 then Actor.Destroy(Actor.Find("")) end
            if Input.GetKeyDown("k") then Actor.FindAll("")[4000].hit = true end
            """,
            10,
            30,
        )
        seen, earliest = map(int, re.findall(r"frame (\d+)", self.replay().stderr))
        self.assertTrue(earliest <= 10 <= seen < 20, (earliest, seen))


class ChangeTest(RecordingCase):
    def test_changed_files_are_named(self):
        self.write_game("")
        self.write("game/data/old.txt", "old")
        self.record()
        self.write("game/shot.png", "not part of the game")
        self.assert_replays_as("")
        self.write_game("-- A comment.")
        (self.folder / "game/data/old.txt").rename(self.folder / "game/data/new.txt")
        self.assertEqual(
            self.replay().stderr,
            "run.replay: warning: the game is not the one that was recorded, so the replay may "
            "differ: component_types/Probe.lua has changed, data/old.txt is missing, "
            "data/new.txt is new\n",
        )

    def test_another_engine_box2d_trust_or_kind_of_checksum(self):
        self.write_game("")
        self.record("--trust")
        self.edit_recording('engine ".*"', 'engine "Troupe 0.0.1"')
        self.edit_recording('physics ".*"', 'physics "Box2D 1.0"')
        self.edit_recording(r"checksums \d+", "checksums 999")
        self.edit_recording(r"check \w+", "check 0000000000000000")
        self.assertRegex(
            self.replay("--strict").stderr,
            r"^.*warning: recorded with 'Troupe 0.0.1' but this is 'Troupe .*\n"
            r".*warning: recorded with 'Box2D 1.0' but this is 'Box2D .*\n"
            r".*warning: recorded with --trust.*\n.*cannot tell whether the replay differs\n$",
        )


if __name__ == "__main__":
    unittest.main()
