"""Mistakes in input.config, and the bindings that a player keeps from one run to the next."""

import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.engine_case import EngineCase

VERSION_1 = Path(__file__).with_name("bindings_version_1.json").read_text(encoding="utf-8")
KEPT = "saves/input.bindings"
LIST = """
    for _, action in ipairs(Input.GetActions()) do
        print(action .. "=" .. table.concat(Input.GetBindings(action), " "))
    end
"""
DEFAULTS = "jump=space\nfire=x pad:x\nduck=down\n"


class KeptBindingsTest(EngineCase):
    def run_script(self, script=""):
        self.write_game(script + LIST)
        actions = {"jump": "space", "fire": ["x", "pad:x"], "duck": "down"}
        self.write("game/input.config", {"actions": actions})
        return self.run_engine("game", "--headless", "--frames", "1", "--save-dir", "saves")

    def test_version_1_is_read(self):
        self.write(KEPT, VERSION_1)
        run = self.run_script()
        self.assertEqual(run.stdout, "jump=\\ mouse:right pad:left_trigger\nfire=x pad:x\nduck=\n")
        self.assertEqual(run.stderr, "")

    def test_only_changes_are_written_and_nothing_is_left_beside_them(self):
        self.run_script("""
            assert(Input.SetBindings("jump", { "\\\\", "Mouse:3", "PAD:LT" }))
            assert(Input.SetBindings("duck", {}))
        """)
        self.assertEqual((self.folder / KEPT).read_text(encoding="utf-8"), VERSION_1)
        self.assertEqual(list((self.folder / "saves").iterdir()), [self.folder / KEPT])

    def test_a_reset_is_kept_too(self):
        self.write(KEPT, VERSION_1)
        self.run_script('Input.ResetBindings("jump")')
        self.assertEqual(self.run_script().stdout, "jump=space\nfire=x pad:x\nduck=\n")
        self.run_script("Input.ResetBindings()")
        self.assertEqual(self.run_script().stdout, DEFAULTS)

    def test_no_change_writes_nothing(self):
        self.run_script('Input.SetBindings("jump", "space") Input.ResetBindings()')
        self.assertFalse((self.folder / KEPT).exists())

    def test_the_file_is_replaced_and_never_written_into(self):
        (self.folder / "old").hardlink_to(self.write(KEPT, VERSION_1))
        self.run_script('Input.SetBindings("jump", "z")')
        self.assertEqual((self.folder / "old").read_text(encoding="utf-8"), VERSION_1)
        self.assertEqual(self.read_json(KEPT)["actions"]["jump"], ["z"])

    def test_an_action_that_the_game_dropped_is_ignored(self):
        self.write(KEPT, {"version": 1, "actions": {"fly": ["f"], "jump": ["z"]}})
        run = self.run_script()
        self.assertEqual((run.stdout, run.stderr), (DEFAULTS.replace("space", "z"), ""))

    def test_a_damaged_file_warns_and_none_of_it_is_used(self):
        for damaged in (
            "",
            "[]",
            b"\0" * 40,
            VERSION_1[:60],
            VERSION_1.replace('"version": 1', '"version": 2'),
            VERSION_1.replace('"version": 1,', ""),
            VERSION_1.replace("actions", "auctions"),
            VERSION_1.replace("[]", '["no such key"]'),
        ):
            with self.subTest(damaged):
                self.write(KEPT, damaged)
                run = self.run_script()
                self.assertEqual(run.stdout, DEFAULTS)
                self.assertRegex(run.stderr, r"^saves/input.bindings:\d+:\d+: warning: .*\n$")

    def test_bindings_that_cannot_be_saved_hold_for_the_run(self):
        (self.folder / KEPT).mkdir(parents=True)
        run = self.run_script('print(Input.SetBindings("jump", "z"))')
        self.assertEqual(run.stdout, "false\n" + DEFAULTS.replace("space", "z"))
        self.assertIn("input.bindings: warning: the bindings were not kept", run.stderr)
        self.assertEqual(list((self.folder / "saves").iterdir()), [self.folder / KEPT])


class ConfigMistakeTest(EngineCase):
    def test_each_mistake_is_placed_at_its_value(self):
        self.write_game("")
        axis = '{"actions": {"left": "a"}, "axes": {"x": %s}}'
        # The caret is not part of the file: it marks where the error must point.
        for marked, message in (
            ("^[]", "input.config must be an object"),
            ('{"actions": ^["jump"]}', "actions must be an object"),
            ('{"actions": {"jump": ^"spcae"}}', "did you mean 'space'?"),
            ('{"actions": {"jump": ["z", ^"DPadUp"]}}', "did you mean 'pad:dpad_up'?"),
            ('{"actions": {"jump": ^"pad:strat"}}', "did you mean 'start'?"),
            ('{"actions": {"jump": ^"pad:leftx"}}', "'left_stick_left' and 'left_stick_right'"),
            ('{"actions": {"jump": ^"mouse:rihgt"}}', "did you mean 'right'?"),
            ('{"actions": {"jump": ^"mouse:16"}}', "unknown mouse button '16'"),
            ('{"actions": {"jump": [^1]}}', "not a number"),
            ('{"actions": {"jump": "a", "jump": ^"b"}}', "'jump' is defined twice"),
            ('{"actions": {"": ^"a"}}', "must be a letter"),
            ('{"actions": {"go left": ^"a"}}', "must be a letter"),
            (axis % '^"left"', "an axis must be an object"),
            (axis % '{"negative": ^"lfet"}', "did you mean 'left'?"),
            (axis % '{"negativ": ^"left"}', "did you mean 'negative'?"),
            (axis % '^{"negative": "left"}', 'an action as its "positive"'),
            ('{"dead_zone": ^1}', "dead_zone must be from 0 to 0.9"),
            ('{"callbacks": ^"maybe"}', "callbacks must be true or false"),
        ):
            with self.subTest(marked):
                self.write("game/input.config", "\n" + marked.replace("^", ""))
                run = self.run_engine("game", "--headless", "--frames", "1", exit_code=1)
                self.assertIn(f"input.config:2:{marked.index('^') + 1}: error: ", run.stderr)
                self.assertIn(message, run.stderr)


if __name__ == "__main__":
    unittest.main()
