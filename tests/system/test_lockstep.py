"""Lockstep between real processes on loopback."""

import random
import re
import signal
import unittest

from support.network import LOCKSTEP, NetworkCase

# Folds all that it can see into a number, and moves bodies by it.
DIGEST = """
local function mix(value)
    for byte in tostring(value):gmatch(".") do self.hash = (self.hash * 131 + byte:byte()) % 1000000007 end
end
if frame == 0 then
    self.hash, self.bodies, self.taps = 0, {}, 0
    for pad = 0, 2 do
        self.bodies[pad] = self.actor:AddComponent("Rigidbody")
        self.bodies[pad].x, self.bodies[pad].gravity_scale = pad, 0
    end
    return
end
for pad = 0, 2 do
    local body = self.bodies[pad]
    local at = body:GetPosition()
    body:AddForce(Vector2(Input.GetControllerAxis(pad, "left_x") * 9 - at.x, -at.y))
    if Input.GetControllerButtonDown(pad, "a") then
        self.taps = self.taps + 1
        mix(pad + math.random(1000) + at.x)
    end
end
if Input.GetKeyDown("f") then mix(frame + Input.GetMousePosition().x) end
if frame % 1000 == 999 then print(frame, self.hash, self.taps, self.bodies[1]:GetPosition().x) end
"""

# Prints each change of the pads' connections.
PLUGS = """
self.plugged = self.plugged or {}
for pad = 0, 7 do
    local now = Input.IsControllerConnected(pad)
    if now ~= (self.plugged[pad] or false) then print(frame, now and "in" or "out", pad) end
    self.plugged[pad] = now
end
"""


def random_play(seed, frames, with_keyboard):
    """(frame, event), in which {} stands for the player's pad."""
    chance = random.Random(seed)
    for frame in range(0, frames, 7):
        yield frame, f"pad_axis {{}} left_x {chance.randint(-8, 8) / 8}"
        yield frame + 1, "pad_down {} a"
        yield frame + chance.randint(1, 5), "pad_up {} a"
        if with_keyboard:
            yield frame + 2, f"mouse_move {chance.randrange(640)} 5"
            yield frame + 2, "key_down f"
            yield frame + 3, "key_up f"


class Lockstep(NetworkCase):
    def game(self, code, name="game"):
        return self.write_game(code, name, {"network": True})

    def machine(self, *arguments, game="game", script=None):
        name = f"machine{len(list(self.folder.glob('machine*')))}"
        (self.folder / name).mkdir()
        if script is not None:
            arguments += ("--local-input", self.write(f"{name}/input.replay", script))
        if "--save-dir" not in arguments:
            arguments += ("--save-dir", f"{name}/saves")
        return self.start(game, "--headless", "--peer-timeout", 300, *arguments)

    def host(self, *arguments, **more):
        host = self.machine("--host", 0, *arguments, **more)
        return host, int(host.wait_for(r"waiting for players on 127\.0\.0\.1:(\d+)")[1])

    def join(self, port, *arguments, **more):
        return self.machine("--join", f"localhost:{port}", *arguments, **more)

    def play_through_relays(self, players, frames, delay):
        """Every machine has to print what one machine does, given all the input that much later."""
        self.game(DIGEST)
        plays = [list(random_play(pad, frames, pad == 0)) for pad in range(players)]
        scripts = ["".join(f"{f} {event.format(0)}\n" for f, event in play) for play in plays]
        common = ("--uncapped", "--strict", "--frames", frames)
        host, port = self.host(
            *common, "--players", players, "--seed", 5, "--input-delay", delay, script=scripts[0]
        )
        relays = [self.relay(port, delay=(0.001, 0.008), loss=0.1) for _ in scripts[1:]]
        guests = [
            self.join(relay.port, *common, "--pad", pad, "--record", f"{pad}.replay", script=scripts[pad])
            for pad, relay in enumerate(relays, 1)
        ]
        outputs = [machine.finish() for machine in (host, *guests)]

        lines = [f"{f + delay} {e.format(pad)}\n" for pad, play in enumerate(plays) for f, e in play]
        self.write("all.replay", "".join(lines))
        alone = self.play("--replay", "all.replay", "--seed", "5", frames=frames).splitlines()
        self.assertEqual(outputs, [alone] * players)
        taps = len(range(1 + delay, frames, 7)) * players
        self.assertEqual(alone[-1].split("\t")[0:3:2], [str(frames - 1), str(taps)])
        self.assertGreater(min(min(r.dropped, r.reordered) for r in relays), 0)
        self.assertNotRegex(host.said(), "left|dropped|desync")
        return alone

    def test_ten_thousand_frames_end_the_same_through_a_bad_link(self):
        self.play_through_relays(players=2, frames=10_000, delay=24)

    def test_three_players_agree_and_a_guests_recording_replays_alone(self):
        lines = self.play_through_relays(players=3, frames=1000, delay=6)
        again = self.run_engine("game", "--headless", "--strict", "--replay", "2.replay")
        self.assertEqual((again.stdout.splitlines(), again.stderr), (lines, ""))

    def test_no_players_window_is_part_of_the_shared_game(self):
        self.game("if frame == 20 then print(Application.HasFocus(), Application.IsFullscreen()) end")
        common, script = ("--uncapped", "--frames", 21), "1 focus_lost\n2 fullscreen_on\n"
        host, port = self.host(*common, script=script)
        for machine in (self.join(port, *common, script=script), host):
            self.assertEqual(machine.finish(), ["true\tfalse"])

    def test_a_guests_keys_are_a_pad_by_its_own_bindings_and_only_the_hosts_are_keys(self):
        self.game(
            """
            for pad = 0, 1 do
                for _, action in ipairs(Input.GetActions()) do
                    if Input.GetActionDown(action, pad) then print(frame, pad, action) end
                end
                for button in ("a x start dpad_up left_stick_right"):gmatch("%S+") do
                    if Input.GetControllerButtonDown(pad, button) then print(frame, pad, button) end
                end
            end
            local key = Input.GetJustPressed()
            if key and not key:find("pad:") then print(frame, "key", key) end
            if frame == 30 then print(Input.GetMousePosition().x, Input.GetBindings("fire")[1]) end
            """
        )
        actions = {"fire": ["f", "mouse:left"], "jump": ["pad:a"], "talk": ["z"]}
        self.write("game/input.config", {"actions": actions})
        self.write("a/input.bindings", {"version": 1, "actions": {"fire": ["h"]}})
        self.write("b/input.bindings", {"version": 1, "actions": {"fire": ["g", "mouse:left"]}})

        def taps(first, keys):
            return "".join(f"{f} key_down {k}\n{f} key_up {k}\n" for f, k in enumerate(keys.split(), first))

        common = ("--uncapped", "--frames", 31)
        guest_play = taps(0, "g h z space up d return") + "7 mouse_move 9 9\n7 mouse_down 1\n"
        host_play = taps(10, "h g c") + "14 mouse_move 50 5\n"
        guest_lines = ["2 1 fire", "4 1 talk", "5 1 jump", "5 1 a", "6 1 dpad_up"]
        guest_lines += ["7 1 left_stick_right", "8 1 start", "9 1 fire"]
        host_lines = ["12 0 fire", "12 key h", "13 key g", "14 key c", "50.0 h"]
        for more in ((), ("--keyboard-pad",)):
            host, port = self.host(*common, *more, "--input-delay", 2, "--save-dir", "a", script=host_play)
            guest = self.join(port, *common, "--save-dir", "b", script=guest_play)
            if more:
                host_lines.insert(3, "14 0 x")
            for machine in (host, guest):
                self.assertEqual([" ".join(s.split()) for s in machine.finish()], guest_lines + host_lines)

    def test_the_hosts_saves_scene_and_clock_hold_for_all_through_a_restart_to_a_quit(self):
        self.game(
            """
            if frame == 0 then
                self.runs = Save.Read("runs") or 0
                local big = io.open("deep/big.bin"):read("a")
                print(self.runs, #big, big:sub(-2) == "\\254\\255", io.open("own.txt"), Scene.GetCurrent())
                print(math.random(1 << 40), os.time(), os.date("%z"), Net.Host(0))
                Save.Write("runs", self.runs + 1)
            end
            if Input.GetControllerButtonDown(0, "start") then Application.Restart() end
            if Input.GetControllerButtonDown(0, "back") then
                print(frame, Input.IsControllerConnected(0), Input.IsControllerConnected(1))
                Application.Quit()
            end
            """
        )
        self.write("game/scenes/other.scene", (self.folder / "game/scenes/main.scene").read_text())
        self.write("a/deep/big.bin", bytes(range(256)) * 3000)
        self.write("a/empty", "")
        self.write("b/own.txt", "mine")
        host, port = self.host("--uncapped", "--save-dir", "a", "--scene", "other", "--input-delay", 0)
        self.env["TZ"] = "XXX-5"
        script = "5 key_down return\n20 key_down backspace\n"
        guest = self.join(port, "--uncapped", "--save-dir", "b", "--pad", 0, script=script)

        lines = host.finish()
        self.assertEqual(guest.finish(), lines)
        self.assertEqual(lines[0::2], [f"{n}\t768000\ttrue\tnil\tother" for n in (0, 1)] + ["14\ttrue\ttrue"])
        self.assertNotEqual(lines[1].split()[0], lines[3].split()[0])
        self.assertIn("nil\tthe network cannot be used", lines[1])
        self.assertIn("you are player 1 of 2, on pad 1", host.said())
        self.assertNotIn("left", host.said() + guest.said())
        self.assertEqual([path.name for path in (self.folder / "b").iterdir()], ["own.txt"])
        self.assertTrue(list((self.folder / "a").rglob("runs*")))

    def test_a_guest_that_differs_is_told_how_and_the_host_goes_on_waiting(self):
        self.game("")
        self.write("game/screenshot.png", "only the host has this")
        self.game("", "copy")
        self.write("copy/log.txt", "only the guest has this")
        self.game("-- changed", "changed")
        host, port = self.host("--frames", 3, "--pad", 4)
        for game, more, complaint in (
            ("changed", (), "game is not the host's: component_types/Probe.lua has changed"),
            ("copy", ("--trust",), "only the guest has --trust"),
            ("copy", ("--limit", "actors=5"), "different --limit options"),
            ("copy", ("--pad", 4), "another player has pad 4"),
        ):
            guest = self.join(port, *more, game=game)
            guest.finish(1)
            self.assertRegex(guest.said(), f"error: cannot join localhost:{port}: .*{complaint}")
            host.wait_for(f"warning: 127.0.0.1 cannot join: .*{complaint}")

        # A hello, spelled as version 1 of the protocol has it, from another engine.
        other = self.bare_client(port, LOCKSTEP)
        self.assertEqual(other.next_message(), LOCKSTEP)
        other.send(b"\x00\x08Troupe 9\x01?\x00" + bytes(8) + b"\x00\x00")
        self.assertRegex(other.next_message(), b"^\x01.the host has 'Troupe .* the guest has 'Troupe 9'")
        for nonsense in (b"\x00\xff\xff\xff\xff\x0f", b"\x05" + bytes(9), b"\x63"):
            other = self.bare_client(port, LOCKSTEP)
            other.send(nonsense)
            self.assertEqual(other.goodbye(), "malformed")
        self.assertEqual(self.bare_client(port, b"TRL\x02").goodbye(), "incompatible")

        self.join(port, "--frames", 3, game="copy").finish()
        host.finish()

    def test_a_desync_is_reported_with_its_frame_and_puts_that_guest_out(self):
        self.game(PLUGS + 'if frame == 40 then self.secret = os.getenv("SECRET") end')
        common = ("--trust", "--uncapped", "--frames", 100)
        host, port = self.host(*common, "--players", 3, "--input-delay", 4)
        good = self.join(port, *common)
        good.wait_for(r"2 of 3")
        self.env["SECRET"] = "1"
        odd = self.join(port, *common)
        odd.finish(1)
        for machine in (host, good):
            self.assertEqual(machine.finish()[3:], ["45\tout\t2"])
        for machine in (host, good, odd):
            self.assertIn(
                "desync: player 3's game first differs from the host's in frame 40: fields", machine.said()
            )

    def test_leaving_is_seen_in_one_frame_by_all_and_the_hosts_ends_the_game(self):
        self.game(PLUGS)
        host, port = self.host("--uncapped", "--frames", 100, "--players", 3, "--input-delay", 4)
        first = self.join(port, "--uncapped", "--frames", 30)
        first.wait_for("2 of 3")
        second = self.join(port, "--uncapped")
        first.finish()
        for machine in (host, second):
            self.assertEqual(machine.finish(), ["0\tin\t0", "0\tin\t1", "0\tin\t2", "34\tout\t1"])
            self.assertIn("note: player 2 left in frame 34", machine.said())
        self.assertIn("note: the host left the game in frame 104", second.said())

    def test_a_slow_player_is_waited_for_and_no_latecomer_gets_in(self):
        self.game(PLUGS + 'if frame % 20 == 0 then print("frame", frame) end')
        host, port = self.host()
        guest = self.join(port)
        guest.wait_for("^frame")
        guest.process.send_signal(signal.SIGSTOP)
        frame = int(host.wait_for(r"note: waiting for player 2 in frame (\d+)")[1])
        late = self.join(port)
        late.finish(1)
        self.assertIn("no room for another player", late.said())
        guest.process.send_signal(signal.SIGCONT)
        host.wait_for("note: the game goes on")
        guest.wait_for(f"^frame\t{frame // 20 * 20 + 40}$")
        self.assertNotIn("out", "".join(host.out))

        guest.process.send_signal(signal.SIGSTOP)
        host.stop()  # In good order, though nobody answers its goodbye.

    def test_a_silent_player_is_given_up_on(self):
        self.game(PLUGS)
        for silent in ("guest", "host"):
            # The time is long enough for the other to start, on a busy machine.
            patience = {name: ("--peer-timeout", 300 if name == silent else 4) for name in ("guest", "host")}
            host, port = self.host(*patience["host"])
            guest = self.join(port, *patience["guest"])
            guest.wait_for("^0\tin\t1")
            (guest if silent == "guest" else host).kill()
            if silent == "guest":
                frame = host.wait_for(r"note: player 2 was dropped in frame (\d+) \(timeout\)")[1]
                host.wait_for(f"^{frame}\tout\t1")
            else:
                guest.finish(1)
                self.assertRegex(guest.said(), r"error: the connection to the host was lost in frame \d+")

    def test_a_menu_can_start_it_and_is_returned_to(self):
        self.game(
            """
            if frame > 0 then return end
            Event.Subscribe("lockstep_waiting", self, function(_, e) print("waiting", e.joined, e.players, e.port) end)
            Event.Subscribe("lockstep_end", self, function(_, e) print("end", e.message) Application.Quit() end)
            local port = Save.Read("port") or tonumber(io.open("port"):read("a"))
            if port == 0 then
                Net.HostLockstep(0, { scene = "match", input_delay = 1, timeout = 300 })
            elseif not io.open("joined") then
                io.open("joined", "w"):close()
                Net.JoinLockstep("127.0.0.1", port, { pad = 3, timeout = 300 })
            end
            """
        )
        self.write("game/scenes/match.scene", {"actors": [{"components": {"1": {"type": "Match"}}}]})
        self.write(
            "game/component_types/Match.lua",
            """Match = {}
            function Match:OnUpdate()
                if Input.GetControllerButtonDown(3, "a") then print("pressed", Application.GetFrame()) end
            end""",
        )
        self.write("a/port", "0")
        host = self.start("game", "--headless", "--save-dir", "a")
        port = host.wait_for(r"^waiting\t1\t2\t(\d+)")[1]
        self.write("b/port", port)
        self.write("press.replay", "5 pad_down a\n")
        guest = self.start(
            "game", "--headless", "--save-dir", "b", "--local-input", "press.replay", "--record", "b.replay"
        )
        for machine in (host, guest):
            machine.wait_for("^pressed\t6$")
        host.stop()
        self.assertRegex(guest.finish()[-1], r"^end\tthe host left the game in frame \d+$")
        self.assertEqual(self.run_engine("game", "--headless", "--strict", "--replay", "b.replay").stdout, "pressed\t6\n")

        # A failure to host is an event, which a recording has.
        self.write("game/component_types/Probe.lua", re.sub(
            r"HostLockstep\(0", f"HostLockstep({self.silent_port()}",
            (self.folder / "game/component_types/Probe.lua").read_text(),
        ))
        live = self.run_engine("game", "--headless", "--save-dir", "a", "--record", "a.replay").stdout
        self.assertRegex(live, "^end\tcannot listen on .* Address already in use\n$")
        self.assertEqual(self.run_engine("game", "--headless", "--strict", "--replay", "a.replay").stdout, live)

    def test_a_script_can_end_it_for_all(self):
        self.game(
            """
            if frame == 0 then
                print(Input.IsControllerConnected(1))
                Event.Subscribe("lockstep_end", self, function(_, e) print(e.message) Application.Quit() end)
            end
            if frame == 9 then print("ending") Net.EndLockstep() end
            """
        )
        host, port = self.host("--uncapped")
        for machine in (self.join(port, "--uncapped"), host):
            self.assertEqual(machine.finish(), ["true", "ending", "false", "the shared game is over"])

    def test_what_cannot_work_is_refused_at_the_start(self):
        self.game("")
        self.write_game("", "plain")
        self.write("large/file", bytes(7 << 20))
        silent = f"127.0.0.1:{self.silent_port()}"
        for arguments, exit_code, complaint in (
            ("plain --host 0", 1, 'error: this game may not use the network; add "network": true'),
            (f"game --host {silent}", 1, f"cannot listen on {silent}"),
            (f"game --join {silent} --peer-timeout 0.2", 1, f"cannot join {silent}: nothing answered"),
            ("game --host 0 --save-dir large", 1, "at most 6 MB"),
            ("game --host 70000", 2, "--host: the port must be from 0 to 65535"),
            ("game --join 7777", 2, "--join: expected ADDRESS:PORT"),
            ("game --host 0 --players 9", 2, "--players needs a number from 2 to 8"),
            ("game --input-delay 2", 2, "--input-delay goes with --host"),
            ("game --pad 2", 2, "--pad goes with --host or --join"),
            (f"game --host 0 --join {silent}", 2, "one --host or one --join"),
            (f"game --join {silent} --seed 1", 2, "the host chooses --seed"),
            ("game --host 0 --replay x", 2, "--local-input"),
            ("game --host 0 --no-network", 2, "--no-network cannot go with"),
            ("game --host 0 --watch", 2, "cannot be played with --watch"),
        ):
            run = self.run_engine(*arguments.split(), "--headless", exit_code=exit_code)
            self.assertIn(complaint, run.stderr)
        self.assertEqual(self.host()[0].stop(), [])


if __name__ == "__main__":
    unittest.main()
