"""--profile, held to the rules of Chrome's Trace Event Format as Perfetto applies them."""

import json
import signal
import unittest

from support.engine_case import DUMMY_VIDEO
from support.watch_case import WatchCase

ODD_NAME = 'Odd "naïve"'


class Trace(WatchCase):
    def setUp(self):
        super().setUp()
        self.put("component_types/Busy.lua", """
            Busy = {}
            function Busy:OnStart()
                Event.Subscribe("work", self, self.Work)
                Timer.Every(0, self.Work)
                self.actor:StartCoroutine(function()
                    while true do Wait.Frames(1) self.Work() end
                end)
            end
            function Busy.Work() for _ = 1, 5000 do end end
            function Busy:OnUpdate() self.Work() Image.DrawPixel(0, 0, 0, 0, 0, 255) end
        """)  # fmt: skip
        self.put("component_types/Boss.lua", """
            Boss = {}
            function Boss:OnLateUpdate() Busy.Work() Event.Publish("work") end
        """)  # fmt: skip
        self.place("Busy", "Boss", "Busy")

    def read_trace(self, text=None):
        """The spans, each with the names of those around it, and the counters."""
        trace = json.loads(text or (self.folder / "trace.json").read_text(encoding="utf-8"))
        spans, counters, around, last = [], [], [], 0
        for event in trace["traceEvents"]:
            self.assertIn(event["ph"], ("M", "X", "C"))
            self.assertEqual([type(event[key]) for key in ("name", "pid", "tid")], [str, int, int])
            if event["ph"] == "M":
                self.assertIn(event["name"], ("process_name", "thread_name"))
                self.assertIsInstance(event["args"]["name"], str)
                continue
            self.assertIsInstance(event["ts"], int)
            self.assertGreaterEqual(event["ts"], last)
            last = event["ts"]
            if event["ph"] == "C":
                self.assertIsInstance(event["args"]["value"], (int, float))
                counters.append(event)
                continue
            self.assertGreater(event["dur"], 0)
            around = [outer for outer in around if outer["ts"] + outer["dur"] > event["ts"]]
            for outer in around:  # Spans on one thread have to nest perfectly.
                self.assertLessEqual(event["ts"] + event["dur"], outer["ts"] + outer["dur"])
            around.append(event)
            spans.append(event | {"path": "/".join(outer["name"] for outer in around)})
        return spans, counters

    def frames_of(self, spans):
        return [span["args"]["frame"] for span in spans if span["path"] == "frame"]

    def test_frames_hold_phases_which_hold_types(self):
        self.play("--profile", "trace.json", frames=3)
        spans, counters = self.read_trace()
        self.assertEqual(self.frames_of(spans), [0, 1, 2])
        start = [span["ts"] for span in spans if span["path"] == "frame"][-1]
        self.assertEqual(
            {
                s["path"]: s["args"]["calls"]
                for s in spans
                if s["cat"] == "type" and s["ts"] >= start
            },
            {
                "frame/update/Busy": 2,
                "frame/timers/Busy": 4,
                "frame/late_update/Boss": 1,
                "frame/late_update/Busy": 2,
            },
        )
        self.assertIn("render", [span["path"] for span in spans])
        last = {event["name"]: event["args"]["value"] for event in counters}
        self.assertGreater(last.pop("lua_bytes"), 10000)
        self.assertEqual(
            last, {"actors": 3, "components": 3, "timers": 4, "draws": 2, "draw_calls": 1}
        )

    def test_errors_odd_names_restarts_and_a_quit(self):
        self.put(f"component_types/{ODD_NAME}.lua", f"""
            _G['{ODD_NAME}'] = {{ OnUpdate = function()
                Busy.Work()
                if Application.GetFrame() < 2 then error("oops") end
                if Save.Read("again") then Application.Quit() end
                Save.Write("again", true)
                Application.Restart()
            end }}
        """)  # fmt: skip
        self.place(ODD_NAME, "Busy")
        run = self.run_engine("game", "--headless", "--profile", "-")
        spans, _ = self.read_trace(run.stdout)
        self.assertEqual(self.frames_of(spans), [0, 1, 2, 3, 4])
        self.assertLessEqual(
            {f"frame/update/{ODD_NAME}", "frame/update/Busy"}, {s["path"] for s in spans}
        )

    def test_it_is_whole_however_the_run_ends(self):
        for ending in (signal.SIGINT, signal.SIGKILL):
            self.launch("--profile", "trace.json", env=DUMMY_VIDEO)
            self.ask("nil")
            self.process.send_signal(ending)
            self.process.wait()
            self.process.returncode = 0
            frames = self.frames_of(self.read_trace()[0])
            self.assertEqual(frames, list(range(len(frames))))
            self.assertGreaterEqual(len(frames), 3 if ending == signal.SIGINT else 0)

    def test_its_size_is_bounded(self):
        self.place()
        limit = ("--limit", "file_size_mb=1")
        run = self.run_engine(
            "game", "--headless", "--frames", "2500", "--profile", "trace.json", *limit
        )
        self.assertEqual(
            run.stderr, "trace.json: warning: the trace has reached 1 MB, and ends here\n"
        )
        self.assertAlmostEqual(
            (self.folder / "trace.json").stat().st_size, 2**20 - 2000, delta=2000
        )
        self.assertGreater(len(self.frames_of(self.read_trace()[0])), 100)

    def test_a_file_that_cannot_be_written(self):
        for path in ("missing/trace.json", "/dev/full"):
            run = self.run_engine(
                "game", "--headless", "--frames", "1", "--profile", path, exit_code=1
            )
            self.assertIn(f"{path}: error: cannot write this file", run.stderr)


if __name__ == "__main__":
    unittest.main()
