"""examples/air-hockey, on one machine and in two windows."""

import itertools
import json
import shutil
import unittest
from pathlib import Path

from support.display import Display
from support.network import NetworkCase

GAME = Path(__file__).resolve().parents[2] / "examples/air-hockey"
MALLET_RADIUS, TABLE_HALF_HEIGHT = 0.28, 1.8

# The first lies in Blue's way, and the others slide into Pink's goal.
STRAIGHT_SERVES = """
function Puck:Serve()
    self.x, self.y, self.vx, self.vy = self.trail and 1 or -1.2, 0, self.trail and 8 or 0, 0
    self.trail = {}
end
"""


def mallets(draws, frame):
    return [
        (round(draw["x"], 2), round(draw["y"], 2))
        for draw in draws
        if draw["frame"] == frame and abs(draw.get("radius", 0) - MALLET_RADIUS) < 1e-4
    ]


class AirHockey(NetworkCase):
    def test_two_share_a_keyboard_and_seven_goals_win(self):
        puck = shutil.copytree(GAME, self.folder / "game") / "component_types/Puck.lua"
        puck.write_text(puck.read_text() + STRAIGHT_SERVES)
        self.write("play.replay", "0 key_down up\n30 key_down d\n60 key_down s\n")
        log = self.play("--replay", "play.replay", "--draw-log", "-", frames=480)
        draws = [json.loads(line) for line in log.splitlines()]
        edge = TABLE_HALF_HEIGHT - MALLET_RADIUS
        self.assertEqual(mallets(draws, 150), [(-MALLET_RADIUS, edge), (2.8, -edge)])
        blue = (draw["text"] for draw in draws if "text" in draw and draw["x"] < 400)
        self.assertEqual("".join(score for score, _ in itertools.groupby(blue)), "012345670")
        self.assertIn("Blue wins", log)

    def test_each_window_steers_its_own_mallet_in_both(self):
        # Mesa and D-Bus leak.
        self.env["ASAN_OPTIONS"] = self.env.get("ASAN_OPTIONS", "") + ":detect_leaks=0"
        displays = [Display(), Display()]
        machines = []
        for name, display in zip(("host", "guest"), displays):
            self.addCleanup(display.close)
            port = machines[0].wait_for(r":([0-9]+) ")[1] if machines else 0
            role = ("--join", f"127.0.0.1:{port}") if machines else ("--host", port)
            options = ("--draw-log", "-", "--peer-timeout", 300, "--record", f"{name}.replay")
            machines.append(self.start(GAME, *role, *options, env={"DISPLAY": display.name}))
        # The host's arrows would steer Pink down, if that pad were not taken.
        for machine, display, keys in zip(machines, displays, (("Down", "s"), ("Up",))):
            machine.wait_for('"frame":0,')
            window = display.xdotool("search", "--sync", "--onlyvisible", "--name", "Air hockey")
            display.xdotool("windowfocus", "--sync", window, "keydown", *keys)
        for machine in machines:
            machine.wait_for(r'"x":-2.8,"y":1.52,')
            machine.wait_for(r'"x":2.8,"y":-1.52,')
        host, guest = machines
        guest.stop()
        host.wait_for("player 2 left")
        host.stop()
        self.assertEqual(host.out[: len(guest.out)], guest.out)


if __name__ == "__main__":
    unittest.main()
