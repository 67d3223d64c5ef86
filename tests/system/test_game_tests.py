"""`engine test`: what passes, what fails and where, and the files that it writes."""

import re
import subprocess
import textwrap
import unittest
from xml.etree import ElementTree

from PIL import Image

from support.engine_case import EngineCase

HEADER = 'local Test = require("troupe.test") '

# It walks with the right arrow, and tells of other input.
PROBE = """
    self.x = (self.x or 0) + (Input.GetKey("right") and 1 or 0)
    if Input.GetActionDown("jump") then print("jump in " .. frame) end
    if Input.GetActionUp("jump") then print("land in " .. frame) end
    if Input.GetKeyDown("q") then Application.Quit() end
    if Input.GetKeyDown("r") then Application.Restart() end
    if Input.GetKeyDown("e") then error("the probe broke") end
    function self:OnTextInput(text) self.typed = (self.typed or "") .. text end
    function self:OnMouseUp(button, x, y) self.click = { button, x, y } end
    Image.DrawPixel(self.x, 1, 0, 0, self.blue or 200, 255)
    if self.label then Text.Draw(self.label, 3, 4) end
"""


class GameTests(EngineCase):
    def setUp(self):
        super().setUp()
        self.write_game(PROBE, rendering={"x_resolution": 8, "y_resolution": 4})
        actions = {"jump": ["space", "pad:a"], "duck": ["s"]}
        axes = {"rise": {"negative": "duck", "positive": "jump"}}
        self.write("game/input.config", {"actions": actions, "axes": axes})
        self.write("game/scenes/other.scene", {"actors": [{"name": "stranger"}]})
        self.env["TMPDIR"] = str(self.write("scratch/keep", "").parent)

    def write_test(self, code, name="main"):
        self.write(f"game/tests/{name}.lua", HEADER + textwrap.dedent(code).lstrip("\n"))

    def run_tests(self, passed, failed, *arguments):
        exit_code = int(failed > 0 or passed == 0)
        run = self.run_engine("test", "game", *arguments, exit_code=exit_code)
        self.assertEqual(
            run.stderr.splitlines()[-1], f"{passed} passed, {failed} failed", run.stderr
        )
        self.assertEqual([path.name for path in (self.folder / "scratch").iterdir()], ["keep"])
        return run

    def expect_failures(self, table, *arguments):
        """Each body is a test on a line of its own, and must fail there with that message."""
        self.write_test(
            "\n".join(f'Test.Case("{i}", function() {body} end)' for i, body in enumerate(table))
        )
        errors = self.run_tests(0, len(table), *arguments).stderr
        found = re.findall(r"^game/tests/main.lua:(\d+): error: (.*)", errors, re.MULTILINE)
        self.assertEqual([int(line) for line, _ in found], list(range(1, len(table) + 1)), errors)
        for (_, message), wanted in zip(found, table.values()):
            self.assertIn(wanted, message)
        return errors

    def test_playing_and_looking(self):
        self.write_test(
            """
            Test.Case("keys and time", function()
                local probe = Test.Find("probe", "Probe")
                Test.Equal({ Application.GetFrame(), probe.x }, { 0 })
                Test.Press("right", 3)
                Test.Step(2)
                Test.Equal({ Application.GetFrame(), probe.x }, { 5, 3 })
                Test.Hold("right")
                Test.Wait(0.5)
                Test.Equal(Test.WaitUntil(function() return probe.x == 40 and "there" end), "there")
                Test.Release("right")
                Test.Step()
                Test.Equal({ Application.GetFrame(), probe.x }, { 43, 40 })
            end)
            Test.Case("actions and pads", function()
                for _, control in ipairs({ "space", "pad:a", "action:jump" }) do
                    Test.Press(control)
                    Test.Step()
                end
                Test.Equal(Test.GetPrinted(), { "jump in 0", "land in 1", "jump in 2", "land in 3",
                    "jump in 4", "land in 5" })
                Test.Printed("land in 3")
                Test.NotPrinted("land in")
                Test.Hold("pad:left_stick_left", 2)
                Test.Send("pad_axis 1 left_x 0.6")
                Test.Send("scroll -2")
                Test.Step()
                Test.Near(Input.GetControllerAxis(1, "left_x"), 0.5)
                Test.Equal({ Input.GetControllerAxis(2, "left_x"), Input.GetMouseScrollDelta() },
                    { -1, -2 })
            end)
            Test.Case("mouse and text", function()
                Test.Step(2)
                Test.Click(5, 2, 3)
                Test.Type("Zoë #1")
                local probe = Test.Find("probe", "Probe")
                Test.Equal({ probe.click, probe.typed }, { { 3, 5, 2 }, "Zoë #1" })
                Test.MoveMouse(1, 3)
                Test.Hold("mouse:left")
                Test.Step()
                Test.Equal(Input.GetMousePosition(), { x = 1, y = 3 })
                Test.True(Input.GetMouseButton(1))
            end)
            Test.Case("draws", function()
                Test.Find("probe", "Probe").label = "a\\nb"
                Test.Step()
                Test.Equal(Test.Drawn("a\\nb").x, 3)
                Test.Drawn({ layer = "pixel", actor = "probe", color = { 0, 0, 200, 255 } })
                Test.NotDrawn({ text = "a\\nb", y = 5 })
                Test.Equal({ #Test.GetDraws(), #Test.GetDraws({ layer = "text" }) }, { 2, 1 })
            end)
            Test.Case("values", { scene = "other" }, function()
                Test.Equal(Test.Find("stranger"), Actor.Find("stranger"))
                Test.False(Actor.Find("probe"))
                Test.NotEqual({ 1 }, { 1, 2 })
                Test.Near({ Vector2(1, 2), 3 }, { Vector2(1.4, 2), 2.6 }, 0.5)
                Test.Less(1, 2)
                Test.Greater(2, 1)
            end)
            Test.Case("quitting", function()
                Test.ExpectQuit()
                Test.Press("q")
            end)
        """
        )
        run = self.run_tests(6, 0)
        self.assertEqual(run.stdout, "")
        self.assertIn("ok    tests/main.lua: keys and time (43 frames)\n", run.stderr)
        self.assertEqual(self.run_engine("check", "game", "--strict").stderr, "")
        self.assertIn(
            "jump in 0\n", self.run_tests(1, 0, "--filter", "MAIN.lua: act", "--verbose").stdout
        )

    def test_every_assertion_can_fail(self):
        self.expect_failures(
            {
                'Test.True(nil, "the door")': "the door: expected a true value, but got nil",
                "Test.False(0)": "expected false or nil, but got 0",
                'Test.Equal(1, "1")': 'expected "1", but got 1',
                "Test.Equal({ a = { 1, 2 } }, { a = { 1 } })": "at a[2], expected nil, but got 2",
                "Test.Equal(Vector2(0.1, 0).x, 0.1)": "Test.Near allows for rounding",
                "Test.Equal(Vector2(1, 2), Vector2(1, 3))": "but got Vector2(1.0, 2.0)",
                "Test.NotEqual({ 1 }, { 1 })": "expected anything but",
                "Test.Near(1, 1.2, 0.1)": "expected 1.2 within 0.1, but got 1",
                "Test.Near(0 / 0, 0)": "expected 0 within 0.001",
                "Test.Less(2, 2)": "expected less than 2, but got 2",
                "Test.Greater(nil, 2)": "expected more than 2, but got nil",
                "pcall(Test.True, false) Test.True(true)": "expected a true value",
                'Test.Find("prob")': "no actor named 'prob'; did you mean 'probe'?",
                'Test.Find("probe", "Prob")': "has no Prob; did you mean 'Probe'?",
                'print("ab") Test.Printed("a")': 'the line "a" was not printed',
                'io.write("a") Test.NotPrinted("a")': 'the line "a" was printed',
                'Test.Step(2) Test.Drawn("hero")': '"hero" was not drawn in frame 1',
                "Test.Step() Test.NotDrawn({ y = 1 })": "was drawn in frame 0",
                "Test.WaitUntil(function() end, 0.1)": "still false after 0.1 s",
                "Test.ExpectQuit()": "the game did not quit",
            }
        )

    def test_mistakes_fail_the_test(self):
        errors = self.expect_failures(
            {
                "Test.Step() assert(true)": "the test asserts nothing",
                "Test.True(true) nowhere()": "attempt to call a nil value",
                'Test.True(true) Test.Press("e")': "Probe.lua:10: the probe broke",
                'Test.True(true) Test.Press("q")': "the game quit",
                "Test.True(true) os.exit(3)": "the game ended with an error code",
                'Test.True(true) Test.Press("r") Test.Step()': "the game restarts here",
                "Test.True(true) while true do Test.Step(1000) end": "after 60 s of game time",
                "Test.True(true) while true do pcall(tostring, 1) end": "as an endless loop",
                "Test.True(true) coroutine.yield()": "not with coroutine.yield",
                "coroutine.wrap(Test.Step)()": "only the test's own function",
                'Test.Press("spcae")': "did you mean 'space'?",
                'Test.Press("jump")': 'write "action:jump"',
                'Test.Press("action:jum")': "did you mean 'jump'?",
                'Test.Press("rise")': 'an axis; press "action:duck" or "action:jump"',
                'Test.Hold("action:rise")': 'an axis; press "action:duck" or "action:jump"',
                "Test:True(false)": "with a dot, not a colon",
                "Test:NotEqual(1, 1)": "with a dot, not a colon",
                'Test.Send("scrol 1")': "did you mean 'scroll'?",
                'Test.Send("end")': "gives no input",
                'Test.NotDrawn("hero")': "no frame has been drawn yet",
                'Test.Step() Test.NotDrawn({ txet = "a" })': "did you mean 'text'?",
                "local a, b = {}, {} a[1], b[1] = a, b Test.Equal(a, b)": "hold themselves",
                'Test.Case("inner", print)': "inside another",
                'Test.Step() Test.Screenshot("../../../out")': "names no file inside",
            },
            "--limit",
            "callback_seconds=0.5",
        )
        self.assertIn("in Probe.OnUpdate (component '1' of actor 'probe'), frame 0", errors)

    def test_send_gives_the_events_of_the_network_too(self):
        self.write_game("", config={"network": True})
        self.write_test("""
            Test.Case("a guest", function()
                local port = Net.Host(7777)
                Test.Step()
                Test.Send('net_connect 1 20 "127.0.0.1"')
                Test.Step()
                Test.Equal({ port, Net.GetPeers() }, { 7777, { 1 } })
            end)
        """)
        self.run_tests(1, 0)

    def test_a_pack_is_said_to_hold_no_tests(self):
        self.write_test('Test.Case("a", function() Test.True(true) end)')
        self.run_engine("pack", "game", "-o", "game.zip")
        errors = self.run_engine("test", "game.zip", exit_code=1).stderr
        self.assertIn("game.zip: error: a pack holds no tests; give `engine test` the game's", errors)

    def test_a_blocked_test_is_ended(self):
        self.write_test("Test.Case('asleep', function()\nTest.Step()\nApplication.Sleep(1e9) end)")
        errors = self.run_tests(0, 1, "--timeout", "2").stderr
        self.assertRegex(errors, r"main.lua:[12]: error: timed out after 2 s of real time")

    def test_an_interrupt_ends_the_run_tidily(self):
        self.write_test(
            """
            Test.Case("first", function() Test.True(true) end)
            Test.Case("asleep", function() Application.Sleep(1e9) end)
        """
        )
        command = [self.engine, "test", "game"]
        with subprocess.Popen(
            command, cwd=self.folder, env=self.env, stderr=subprocess.PIPE
        ) as run:
            self.assertIn(b"first", run.stderr.readline())
            run.terminate()
            rest = run.stderr.read().decode()
        self.assertEqual(run.returncode, 1)
        self.assertRegex(rest, r"the run was interrupted\n1 passed, [01] failed\n$")
        self.assertEqual([path.name for path in (self.folder / "scratch").iterdir()], ["keep"])

    def test_files_that_cannot_be_listed(self):
        files = {
            "": ":1: error: the file declares no test",
            "x = 1\nx = = 1": ":2:5: error: unexpected symbol",
            "Test.Step()": ":1: error: this call belongs inside",
            'Test.Case("a", print)\nTest.Case("a", print)': ":2: error: line 1 has a test",
            'Test.Case("a", { sene = "x" }, print)': ":1: error: a test has no option 'sene'",
            'Test.Case("a", Test.ExpectQuit, print)': ":1: error: quitting ends the test",
            'Test.Case("a", { seed = 1 })': ":1: error: bad argument #3",
            'Test.Case("a", { scene = "othr" }, print)': ":1: error: the game stopped: scene othr",
            'Test.Case("a", { replay = "none" }, print)': ":1: error: game/tests/none is missing",
        }
        for number, code in enumerate(files):
            self.write_test(code, f"file{number}")
        errors = self.run_tests(0, len(files)).stderr
        for number, message in enumerate(files.values()):
            self.assertIn(f"game/tests/file{number}.lua{message}", errors)

    def test_nothing_to_run_is_no_pass(self):
        self.assertIn("there are no tests", self.run_tests(0, 0).stderr)
        self.write_test('Test.Case("a", function() Test.True(true) end)')
        self.assertIn("no test matches 'b'", self.run_tests(0, 0, "--filter", "b").stderr)
        self.write("game/game.config", "{")
        self.assertIn("game.config:1:", self.run_tests(0, 0).stderr)
        self.run_engine("test", "game", "--timeout", "0", exit_code=2)

    def test_one_file_can_be_named_in_place_of_the_game(self):
        self.write_test('Test.Case("a", function() Test.True(false) end)')
        cases = 'for i = 1, 2 do Test.Case("n" .. i, function() Test.True(i) end) end'
        self.write_test(cases, "more/tests/main")
        file = "game/tests/more/tests/main.lua"
        for path in (file, str(self.folder / file)):
            self.assertTrue(self.run_engine("test", path).stderr.endswith("2 passed, 0 failed\n"))
        self.assertIn("1 passed", self.run_engine("test", file, "--filter", "n2").stderr)
        run = self.run_engine("test", "game/tests/main.lua", exit_code=1)
        self.assertIn("\ngame/tests/main.lua:1: error: expected a true value", run.stderr)
        self.assertIn("0 passed", self.run_engine("test", "game/tests/no.lua", exit_code=1).stderr)

    def test_each_is_fresh_and_repeatable(self):
        self.write("game/component_types/Test.lua", "Test = { mine = true }")
        self.write_test(
            """
            return function()
                Test.False(Seen or Save.Read("slot") or io.read())
                Seen = Save.Write("slot", 1)
                Test.Equal({ _G.Test.mine, os.date("!%Y") }, { true, "2000" })
                print(math.random(1 << 40))
            end
        """,
            "_shared",
        )
        self.write_test(
            """
            local body = require("tests._shared")
            Test.Case("a", body) Test.Case("b", body) Test.Case("c", { seed = 7 }, body)
        """,
            "deep/fresh",
        )
        first, again, seven = self.run_tests(3, 0, "--verbose").stdout.split()
        self.assertEqual(first, again)
        self.assertNotEqual(first, seven)
        self.assertEqual(
            self.run_tests(3, 0, "--verbose", "--seed", "7").stdout.split(), [seven] * 3
        )
        self.assertFalse((self.folder / "user-data").exists())

    def test_going_on_after_a_restart(self):
        self.write_test(
            """
            Test.Case("restarts", function()
                Save.Write("slot", "kept")
                Test.Press("right", 2)
                Test.False(Test.IsRestarting())
                Test.Hold("r")
                Test.WaitUntil(Test.IsRestarting)
            end, function()
                Test.Equal({ Save.Read("slot"), Test.Find("probe", "Probe").x }, { "kept", 0 })
                Stale = true
            end, function()
                Test.Equal({ Application.GetFrame(), Stale }, { 1 })
                print("third")
            end)
        """
        )
        self.assertEqual(self.run_tests(1, 0, "--verbose").stdout, "third\n")

    def test_replays_and_recordings(self):
        script = self.write(
            "game/tests/walk.replay", "0 key_down r\n2 key_down right\n6 key_up right\n"
        )
        self.play("--replay", script, "--record", "game/tests/play.replay", frames=10)
        self.write_test(
            """
            local function x() return Test.Find("probe", "Probe").x end
            Test.Case("script", { replay = "walk.replay" }, function() Test.Equal(x(), 4) end)
            Test.Case("midway", { replay = "play.replay", start_frame = 3 }, function()
                Test.Equal(x(), 1)
                Test.Step(20)
                Test.Equal(x(), 4)
            end)
            Test.Case("exact", { replay = "play.replay", exact = true })
        """
        )
        self.assertIn("exact (10 frames)", self.run_tests(3, 0, "--verbose").stderr)
        self.assertNotIn("warning", self.run_tests(1, 0, "--verbose", "--filter", "exact").stderr)

        self.play("--replay", "game/tests/play.replay", frames=10)  # The tests are no change to it.

        self.write_game(PROBE + "if frame == 5 then self.extra = 1 end")
        self.write_test('Test.Case("unsummed", { replay = "walk.replay", exact = true })', "more")
        errors = self.run_tests(2, 2).stderr
        self.assertIn("first differs from the recording in frame 6", errors)
        self.assertIn("the option exact needs checksums", errors)

    def test_screenshots(self):
        def shoot(blue, options="{}"):
            self.write_test(
                f"""Test.Case("a", function()
                Test.Find("probe", "Probe").blue = {blue}
                Test.Press("right", 2)
                Test.Screenshot("menu/dot", {options})
            end)"""
            )

        folder = self.folder / "game/tests/screenshots/menu"
        shoot(200)
        self.assertIn("dot.png is missing", self.run_tests(0, 1).stderr)
        self.assertEqual([path.name for path in folder.iterdir()], ["dot.actual.png"])
        self.assertIn("1 screenshot stored", self.run_tests(1, 0, "--update").stderr)
        self.assertEqual([path.name for path in folder.iterdir()], ["dot.png"])
        stored = Image.new("RGBA", (8, 4), "white")
        stored.putpixel((2, 1), (0, 0, 200, 255))
        self.assertEqual(Image.open(folder / "dot.png").convert("RGBA").tobytes(), stored.tobytes())

        shoot(203)
        self.assertIn("in 1 pixel, by up to 3, between 2, 1 and 2, 1", self.run_tests(0, 1).stderr)
        sheet = Image.open(folder / "dot.diff.png").convert("RGB")
        self.assertEqual(sheet.size, (40, 4))
        self.assertEqual(
            [sheet.getpixel((x, 1)) for x in (2, 18, 34, 35)],
            [(0, 0, 200), (0, 0, 203), (255, 0, 96), (255, 255, 255)],
        )
        for arguments in ((202,), (0, "{ max_pixels = 1 }"), (190, "{ tolerance = 10 }")):
            shoot(*arguments)
            self.run_tests(1, 0)
        self.assertEqual([path.name for path in folder.iterdir()], ["dot.png"])

        shoot(0)
        stored.putpixel((2, 1), (0, 0, 0, 0))
        stored.save(folder / "dot.png")
        self.assertNotIn("stored", self.run_tests(1, 0, "--update").stderr)
        stored.resize((4, 4)).save(folder / "dot.png")
        self.assertIn("it is 4 by 4 pixels, and the game is 8 by 4", self.run_tests(0, 1).stderr)
        (folder / "dot.png").write_text("not a picture")
        self.assertIn("it is not a PNG file", self.run_tests(0, 1).stderr)

    def test_junit(self):
        self.write_test(
            'Test.Case("<a & \\"b\\">", function() print("\\1\\255]]>") Test.True(1) end)', "a"
        )
        self.write_test(
            '\nTest.Case("x", function() Test.True(1) end)\n'
            'Test.Case("y", function() Test.Equal("<", 2) end)',
            "b",
        )
        self.run_tests(2, 1, "--junit", "reports/out.xml")
        root = ElementTree.parse(self.folder / "reports/out.xml").getroot()
        self.assertEqual(
            [(node.get("name"), node.get("tests"), node.get("failures")) for node in (root, *root)],
            [(None, "3", "1"), ("tests/a.lua", "1", "0"), ("tests/b.lua", "2", "1")],
        )
        odd, sound, failed = root.iter("testcase")
        self.assertEqual(
            (odd.get("name"), odd.findtext("system-out")), ('<a & "b">', "\ufffdÿ]]>\n")
        )
        self.assertIsNone(sound.find("failure"))
        self.assertEqual((failed.get("file"), failed.get("line")), ("tests/b.lua", "2"))
        self.assertEqual(failed.find("failure").get("message"), 'expected 2, but got "<"')
        run = self.run_engine("test", "game", "--filter", "x", "--junit", "game", exit_code=1)
        self.assertTrue(run.stderr.endswith("\n1 passed, 0 failed\n"))


if __name__ == "__main__":
    unittest.main()
