"""Callbacks that never return. The limit is lowered, and nothing here is timed."""

import os
import signal
import subprocess
import sys
import time
import unittest
import wave
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.engine_case import EngineCase
from support.process import HANG_SECONDS, describe_crash

LIMIT = 0.1
STOPPED = f"this call was stopped after {LIMIT} s"

# Lines 1 to 5 of the probe's file.
PRELUDE = """function Spin() while true do end end
function Closer(fn) return setmetatable({}, { __close = fn }) end
function Huge() return setmetatable({}, { __len = function() return 1 << 62 end }) end
function Work(seconds) local start = os.clock() repeat until os.clock() - start > seconds end
Probe = {}
"""

LOOPS = {
    "plain": "Spin()",
    "tail calls": "local function again() return again() end again()",
    "pcall": "pcall(Spin)",
    "tail call to pcall": "do return pcall(Spin) end",
    "retrying": "while true do pcall(pcall, Spin) end",
    "xpcall and its handler": "while true do xpcall(Spin, Spin) end",
    "only the handler": "xpcall(error, Spin)",
    "coroutine": "while true do coroutine.resume(coroutine.create(Spin)) end",
    "wrapped": """while true do
        pcall(coroutine.wrap(function() while true do pcall(Spin) end end)) end""",
    "yielding": """for _ in coroutine.wrap(function()
        while true do coroutine.yield(1) end end) do end""",
    "__close": "do local _ <close> = Closer(Spin) end",
    "__close after the stop": "local _ <close> = Closer(Spin) Spin()",
    "__close in a coroutine": """coroutine.wrap(function()
        local _ <close> = Closer(Spin) Spin() end)()""",
    "coroutine.close": """local co = coroutine.create(function()
        local _ <close> = Closer(Spin) coroutine.yield() end)
        coroutine.resume(co) coroutine.close(co)""",
    "__tostring of an error": "error(setmetatable({}, { __tostring = Spin }))",
    "quick finalizers": "while true do setmetatable({}, { __gc = type }) end",
    "reader of load": "load(Spin)",
    "reader in C": "load(collectgarbage)",
    "comparison": "table.sort({ 1, 2 }, Spin)",
    "find": "('a'):rep(99):find(('a*'):rep(20) .. 'b')",
    "match": "('a'):rep(99):match(('.-'):rep(20) .. 'b')",
    "gmatch": "('a'):rep(60):gmatch(('a?'):rep(60) .. ('a'):rep(60) .. 'b')()",
    "gsub": "('('):rep(1e7):gsub('%b()', '')",
    "long set": "('a'):rep(1e6):find('[' .. ('b'):rep(1e6) .. 'a]*c')",
    "plain find": "('a'):rep(1e7):find(('a'):rep(5e6) .. 'b', 1, true)",
    "supersort": """local t = { ('a'):rep(1e7), ('a'):rep(1e7) }
        for n = 3, 1e5 do t[n] = t[n - 2] end table.supersort(t)""",
    "path": """local rows = { ('.'):rep(2800) } for n = 2, 2800 do rows[n] = rows[1] end
        Paths.Find(rows, 1, 1, 9999, 9999, { nearest = true, diagonal = true })""",
    "save": """local t = { ('a'):rep(1e4) } for n = 2, 5e4 do t[n] = t[1] end Save.Write(1, t)""",
    "UI container": "UI.Panel(function() UI.Row(Spin) end)",
    "canvas": "Canvas.Create('map') while true do pcall(Canvas.Draw, 'map', Spin) end",
    "table.move": "table.move({}, 1, 1 << 62, 2)",
    "table.insert": "table.insert(Huge(), 1, 0)",
    "table.remove": "table.remove(Huge(), 1)",
    "table.concat": "table.concat(setmetatable({}, { __index = table.concat }), '', 1, 1 << 62)",
}

# Each is started in frame 0 and would be called again and again.
LATER = {
    "<coroutine>": "self.actor:StartCoroutine(function() Wait.Frames(1) Spin() end)",
    "<timer>": "Timer.Every(0, Spin)",
    "<handler of 'tick'>": "Event.Subscribe('tick', self, Spin)",
    "<tween>": "Tween.To({ x = 0 }, 9, { x = 1 }, { on_update = Spin })",
    "OnLateUpdate": "self.OnLateUpdate = Spin",
}

WITNESS = """Witness = {}
function Witness:OnUpdate()
    Event.Publish("tick")
    if Application.GetFrame() < 3 then return end
    print(self.enabled, self.actor:GetComponent("Probe").enabled)
end
"""


class WatchdogCase(EngineCase):
    def write_probe(self, start, count=1):
        """`count` actors, each with a Probe that runs `start`, and then a Witness."""
        self.write("game/game.config", {"initial_scene": "main"})
        components = {"1": {"type": "Probe"}, "2": {"type": "Witness"}}
        actors = [{"name": "probe", "components": components}] * count
        self.write("game/scenes/main.scene", {"actors": actors})
        self.write("game/component_types/Witness.lua", WITNESS)
        self.write(
            "game/component_types/Probe.lua", f"{PRELUDE}function Probe:OnStart() {start} end"
        )

    def run_probe(self, *arguments, exit_code=0, limit=LIMIT):
        options = ["--headless", "--frames", "4", "--limit", f"callback_seconds={limit}"]
        return self.run_engine("game", *options, *arguments, exit_code=exit_code)


class StoppingTest(WatchdogCase):
    def test_message_has_the_place_the_culprit_and_a_traceback(self):
        self.write_probe("Spin()")
        self.assertEqual(
            self.run_probe().stderr,
            f"resources/component_types/Probe.lua:1: error: {STOPPED}, as an endless loop; "
            'raise it with --limit callback_seconds=N, or "limits" in game.config\n'
            "  in Probe.OnStart (component '1' of actor 'probe'), which is now disabled, frame 0\n"
            "  stack traceback:\n"
            "    resources/component_types/Probe.lua:1: in function 'Spin'\n"
            "    resources/component_types/Probe.lua:6: in the function at line 6\n",
        )

    def test_every_kind_of_loop_is_stopped_and_the_game_goes_on(self):
        for name, loop in LOOPS.items():
            with self.subTest(name):
                self.write_probe(f"{loop} print('went on')")
                run = self.run_probe()
                self.assertEqual(run.stdout, "true\tfalse\n")
                self.assertEqual(run.stderr.count("error: "), 1, run.stderr)
                self.assertIn(STOPPED, run.stderr)
                self.assertIn("Probe.lua:", run.stderr.split("stack traceback:")[1])

    def test_every_kind_of_callback_is_stopped_once(self):
        for name, start in LATER.items():
            with self.subTest(name):
                self.write_probe(start)
                run = self.run_probe()
                self.assertEqual(run.stdout, "true\tfalse\n")
                self.assertIn(f"in Probe.{name} (", run.stderr)
                self.assertNotIn("came again", run.stderr)

    def test_restored_component_stays_disabled(self):
        restore = "Timer.After(0, function() Scene.Save(1) Scene.Restore(1) end)"
        for start in ("Probe.OnRestore = Spin", "if Scene.IsRestoring() then Spin() end"):
            with self.subTest(start):
                self.write_probe(f"{start} {restore}")
                self.assertEqual(self.run_probe(limit=0.5).stdout, "true\tfalse\n")

    def test_callback_of_no_component_is_dropped_and_disables_nothing(self):
        for start in ("Application.AddTask('update', Spin)", "Event.Subscribe('tick', {}, Spin)"):
            with self.subTest(start):
                self.write_probe(start)
                run = self.run_probe()
                self.assertEqual(run.stdout, "true\ttrue\n")
                self.assertIn(STOPPED, run.stderr)
                self.assertNotIn("came again", run.stderr)

    def test_loop_that_publishes_is_blamed_and_not_its_handler(self):
        self.write_probe(
            """local witness = self.actor:GetComponent("Witness")
            Event.Subscribe("busy", witness, function() for _ = 1, 1e4 do end end)
            function self.OnLateUpdate()
                while Application.GetFrame() == 1 do Event.Publish("busy") end
            end"""
        )
        run = self.run_probe()
        self.assertEqual(run.stdout, "true\tfalse\n")
        self.assertEqual(run.stderr.count("error: "), 1, run.stderr)

    def test_loop_that_starts_endless_coroutines_is_stopped_too(self):
        self.write_probe("while true do self.actor:StartCoroutine(Spin) end")
        run = self.run_probe()
        self.assertEqual(run.stdout, "true\tfalse\n")
        self.assertIn("in Probe.OnStart (", run.stderr)

    def test_finalizer_is_stopped_and_the_callback_it_interrupted_goes_on(self):
        for name in ("plain", "retrying", "xpcall and its handler", "wrapped", "__close", "find"):
            with self.subTest(name):
                self.write_probe(
                    f"""setmetatable({{}}, {{ __gc = function() {LOOPS[name]} end }})
                    collectgarbage() print("went on")"""
                )
                run = self.run_probe()
                self.assertEqual(run.stdout, "went on\ntrue\ttrue\n")
                self.assertRegex(
                    run.stderr, r"^\S+Probe.lua:\d: error: a __gc function was stopped"
                )
                self.assertNotIn("warning", run.stderr)

    def test_finalizer_that_interrupts_the_engine_is_stopped(self):
        # Nothing but the engine allocates once this callback has returned.
        self.write_probe("setmetatable({}, { __gc = Spin }) Scene.Load('crowd')")
        actors = [{"components": {"1": {"type": "Idle"}}}] * 20000
        self.write("game/scenes/crowd.scene", {"actors": actors})
        self.write("game/component_types/Idle.lua", "Idle = {}")
        stderr = self.run_probe().stderr
        self.assertIn("a __gc function was stopped", stderr)
        self.assertNotIn("disabled", stderr)

    def test_sort_of_a_vast_array(self):
        self.write_probe(
            """local long, list = ("a"):rep(1e5), {}
            for i = 1, 1 << 22 do list[i] = long end
            table.sort(list)"""
        )
        self.assertIn("[C]: in function 'sort'", self.run_probe(limit=0.9).stderr)

    def test_beat_function_is_dropped(self):
        self.write_probe(
            "Audio.SetTempo('hum', 3600) Audio.Play(0, 'hum', true) Audio.RegisterBeat(0, Spin)"
        )
        with wave.open(str(self.write("game/audio/hum.wav", "")), "wb") as clip:
            clip.setparams((1, 2, 8000, 0, "NONE", ""))
            clip.writeframes(bytes(16000))
        run = self.run_probe()
        self.assertEqual(run.stdout, "true\tfalse\n")
        self.assertIn("in Probe.<beat function> (", run.stderr)
        self.assertNotIn("came again", run.stderr)

    def test_top_level_of_a_script(self):
        self.write_probe("")
        self.write("game/component_types/Unused.lua", "Unused = {}\nwhile true do end")
        run = self.run_probe()
        self.assertEqual(run.stdout, "true\ttrue\n")
        self.assertIn(f"Unused.lua:2: error: {STOPPED}", run.stderr)
        self.assertIn("Unused.lua:2: in main chunk", run.stderr)

        self.write("game/component_types/Witness.lua", "while true do end")
        self.assertIn("problem with lua file Witness", self.run_probe(exit_code=1).stderr)

    def test_strict_ends_the_run(self):
        self.write_probe("Spin()")
        self.assertEqual(self.run_probe("--strict", exit_code=1).stdout, "")

    def test_frame_full_of_loops_ends_the_run(self):
        self.write_probe("Spin()", count=10000)
        self.assertIn("one callback after another", self.run_probe(exit_code=1).stderr)

    def test_function_that_cannot_be_interrupted_ends_the_run(self):
        # Lua's compiler takes quadratic time over such a chain.
        self.write_probe("load('return ' .. ('a and '):rep(2e6) .. 'a')")
        self.assertRegex(
            self.run_probe(exit_code=1, limit=0.5).stderr,
            r"^\S+Probe.lua:6: error: the game is ended, .* cannot be interrupted",
        )


class InnocenceTest(WatchdogCase):
    def test_pass_of_many_callbacks_may_take_longer(self):
        self.write_probe(f"Work({LIMIT / 10})", count=30)
        self.assertEqual(self.run_probe().stdout, "true\ttrue\n" * 30)

    def test_sleep_does_not_count(self):
        self.write_probe(f"Application.Sleep({LIMIT * 4000}) Work({LIMIT / 5})")
        self.assertEqual(self.run_probe().stdout, "true\ttrue\n")

    def test_repeating_nothing_is_quick(self):
        self.write_probe("print(#(''):rep(math.maxinteger))")
        self.assertEqual(self.run_probe().stdout, "0\ntrue\ttrue\n")


class SignalTest(WatchdogCase):
    def start(self, limit):
        """Returns once the probe has printed a line."""
        command = [self.engine, "game", "--headless", "--frames", "4", "--stats", "stats.json"]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        process = subprocess.Popen(
            command + ["--limit", f"callback_seconds={limit}"],
            cwd=self.folder,
            env=self.env,
            text=True,
            **pipes,
        )
        self.addCleanup(process.kill)
        self.assertEqual(process.stdout.readline(), "ready\n")
        return process

    def finish(self, process, text=""):
        stdout, stderr = process.communicate(text, HANG_SECONDS)
        self.assertIsNone(describe_crash(process.returncode, stderr), stderr)
        self.assertEqual(process.returncode, 0, stderr)
        return stdout, stderr

    def test_stopped_process_is_not_charged(self):
        self.write_probe(f"print('ready') io.read() Work({LIMIT / 5})")
        process = self.start(LIMIT)
        process.send_signal(signal.SIGSTOP)
        os.waitpid(process.pid, os.WUNTRACED)
        time.sleep(LIMIT * 4)
        process.send_signal(signal.SIGCONT)
        self.assertEqual(self.finish(process, "\n"), ("true\ttrue\n", ""))

    def test_ctrl_c_ends_a_loop_tidily_even_with_no_limit(self):
        self.write_probe("Work(0.6) print('ready') while true do pcall(Spin) end")
        process = self.start(0)
        process.send_signal(signal.SIGINT)
        stdout, stderr = self.finish(process)
        self.assertEqual(stdout, "")
        self.assertRegex(
            stderr, r"Probe.lua:\d: note: the run was interrupted here\n  stack traceback"
        )
        self.assertEqual(self.read_json("stats.json")["frames"], 0)


if __name__ == "__main__":
    unittest.main()
