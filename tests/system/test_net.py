"""Net between real processes on loopback."""

import json
import signal
import time
import unittest

from support.network import LOCKSTEP, VALUES, NetworkCase

# `on` prints an event and then calls `more`.
PRELUDE = """
local function on(name, more)
    Event.Subscribe("net_" .. name, self, function(_, e)
        if name ~= "message" then print(name, e.peer, e.address or e.reason) end
        if more then more(e) end
    end)
end
if frame > 0 then return self.later and self.later() end
"""

ECHO = """
print("port", Net.Host(0, { timeout = %s, max_peers = %d }))
on("connect")
on("disconnect")
on("message", function(e)
    if e.data == "quit" then Application.Quit() end
    if e.data == "kick" then
        Net.Send(e.peer, "bye")
        Net.Disconnect(e.peer)
    elseif e.data ~= 0 then
        Net.Broadcast(e.data)
    end
end)
"""


class Net(NetworkCase):
    def game(self, name, code):
        return self.write_game(PRELUDE + code, name, {"network": True})

    def run_game(self, name, code, *arguments):
        return self.start(self.game(name, code), "--headless", "--strict", *arguments)

    def server(self, *arguments, timeout=300, max_peers=32):
        server = self.run_game("server", ECHO % (timeout, max_peers), *arguments)
        return server, int(server.wait_for(r"^port\t(\d+)")[1])

    def client(self, port, code="", *arguments, name="client"):
        start = f"""
            local server = Net.Connect("localhost", {port}, {{ timeout = 300 }})
            on("connect")
            on("disconnect", Application.Quit)
        """
        return self.run_game(name, start + code, *arguments)

    def test_values_arrive_whole_and_in_order_through_a_bad_link_and_replay_without_one(self):
        server, port = self.server("--record", "server.replay")
        relay = self.relay(port, delay=(0.02, 0.04), loss=0.1)
        client = self.client(
            relay.port,
            r"""
            local shared = { 1 }
            Net.Send(server, { a = shared, b = shared, [true] = Vector2(1, -2), n = 3, f = 3.0,
                               bytes = "\0\255é\n", long = ("xy"):rep(20000) })
            for i = 1, 300 do Net.Send(server, i) end
            Net.Send(server, false)
            Net.Send(server, "kick")
            local count = 0
            on("message", function(e)
                local v = e.data
                if type(v) == "table" then
                    print(v.a == v.b, v[true].y, v.n, v.f, v.bytes == "\0\255é\n", #v.long)
                    self.trip = Net.GetRoundTripTime(e.peer)
                    print(self.trip >= 0.04, Net.GetPeers()[1])
                elseif type(v) == "number" then
                    count = count + 1
                    assert(v == count)
                else
                    print(count, v)
                end
            end)
            """,
            *("--record", "client.replay"),
        )
        lines = ["connect\t1\t127.0.0.1", "true\t-2.0\t3\t3.0\ttrue\t40000", "true\t1"]
        self.assertEqual(client.finish(), [*lines, "300\tfalse", "300\tbye", "disconnect\t1\tleft"])
        server.wait_for("disconnect")
        self.assertEqual(server.stop()[1:], ["connect\t1\t127.0.0.1", "disconnect\t1\tclosed"])
        self.assertGreater(min(relay.dropped, relay.reordered), 0)

        for name, live in (("server", server), ("client", client)):
            again = self.run_engine(name, "--headless", "--strict", "--replay", f"{name}.replay")
            self.assertEqual((again.stdout.splitlines(), again.stderr), (live.out, ""))

    def test_unreliable_messages_can_be_lost_but_never_come_late(self):
        server, port = self.server()
        relay = self.relay(port, delay=(0, 0.06), loss=0.1)
        code = """
            local last, missed, count = 0, 0, 0
            self.later = function() Net.Send(server, Application.GetFrame(), false) end
            on("message", function(e)
                assert(e.data > last)
                if last > 0 then missed = missed + e.data - last - 1 end
                last, count = e.data, count + 1
                if count >= 20 and missed > 0 then Application.Quit() end
            end)
        """
        self.client(relay.port, code).finish()

    def test_a_bad_peer_is_dropped_and_nothing_else(self):
        server, port = self.server("--record", "bad.replay")
        good = self.client(port, 'on("message", function(e) print(e.data) end)')
        good.wait_for("connect")
        offences = [
            ("malformed", lambda c: c.send(b"{1,")),
            ("malformed", lambda c: c.send(b"")),
            ("malformed", lambda c: c.send(b"nil")),
            ("malformed", lambda c: c.send(b"os.exit(3)", b'"not delivered"')),
            ("malformed", lambda c: c.send(b"{" * 600 + b"}" * 600)),
            ("malformed", lambda c: c.send_commands(b"\x86\x00\x00\x01\xff\xffshort")),
            ("malformed", lambda c: c.start_message(1000, parts=1_000_000)),
            ("oversized", lambda c: c.start_message(2**20 + 1, parts=800)),
            ("oversized", lambda c: c.start_message(2**32 - 1, parts=800)),
        ]
        for peer, (reason, offend) in enumerate(offences, 2):
            bad = self.bare_client(port, VALUES)
            self.assertEqual(bad.next_message(), VALUES)
            offend(bad)
            self.assertEqual(bad.goodbye(), reason)
            server.wait_for(f"^disconnect\t{peer}\t{reason}$")
        for protocol in (b"TRV\x02", LOCKSTEP):
            self.assertEqual(self.bare_client(port, protocol).goodbye(), "incompatible")

        polite = self.bare_client(port, VALUES)
        for noise in (b"", b"\0", b"\xff" * 5000):
            self.bare_client(port, b"none").socket.send(noise)
        polite.send(b'"still here"', b'"quit"')
        self.assertEqual(good.finish()[1:], ["still here", "disconnect\t1\tleft"])
        server.finish()
        self.assertEqual(server.err, [])
        again = self.run_engine("server", "--headless", "--strict", "--replay", "bad.replay")
        self.assertEqual(again.stdout.splitlines(), server.out)

    def test_a_flood_drops_its_sender(self):
        server, port = self.server("--uncapped")
        self.assertEqual(self.bare_client(port, VALUES).flood(b"0"), "flooding")
        self.client(port, 'Net.Send(server, "quit")').finish()
        self.assertEqual(server.finish()[2:], ["disconnect\t1\tflooding", "connect\t2\t127.0.0.1"])

    def test_a_peer_that_takes_nothing_cannot_fill_the_senders_memory(self):
        code = f"""
            local peer = Net.Connect("127.0.0.1", {self.silent_port()})
            for _ = 1, 17 do Net.Send(peer, ("x"):rep(1000000)) end
            on("disconnect", Application.Quit)
        """
        self.assertEqual(self.run_game("game", code).finish(), ["disconnect\t1\tbacklog"])

    def test_silence_and_a_full_server_are_told_apart(self):
        code = f"""
            Net.Connect("127.0.0.1", {self.silent_port()}, {{ timeout = 0.2 }})
            on("disconnect", Application.Quit)
        """
        self.assertEqual(self.run_game("game", code).finish(), ["disconnect\t1\tunreachable"])

        server, port = self.server(max_peers=1)
        self.client(port).wait_for("connect")
        self.assertEqual(self.client(port, name="late").finish(), ["disconnect\t1\tfull"])

        server, port = self.server(timeout=0.5)
        self.bare_client(port, VALUES)
        server.wait_for("^disconnect\t1\ttimeout$")

    def test_what_piles_up_during_a_stall_is_no_flood(self):
        server, port = self.server()
        code = """
            local sent = 0
            self.later = function()
                if #Net.GetPeers() == 0 or sent == 14000 then return end
                for _ = 1, 70 do Net.Send(server, 0) end
                sent = sent + 70
                if sent == 14000 then print("sent") Net.Send(server, "kick") end
            end
        """
        client = self.client(port, code)
        client.wait_for("connect")
        server.process.send_signal(signal.SIGSTOP)
        client.wait_for("sent")
        server.process.send_signal(signal.SIGCONT)
        self.assertEqual(client.finish()[-1], "disconnect\t1\tleft")

    def test_a_port_is_free_again_after_closing_or_restarting_and_failures_are_recorded(self):
        taken = self.silent_port()
        code = f"""
            local port = Save.Read("port")
            if port then print(Net.Host(port) == port) Application.Quit() end
            print(Net.Host({taken}))
            port = Net.Host(0, "localhost")
            Net.Connect("127.0.0.1", port)
            on("connect", function()
                if #Net.GetPeers() < 2 then return end
                Net.Close()
                print(#Net.GetPeers(), Net.Host(port) == port)
            end)
            on("disconnect", function()
                Save.Write("port", port)
                Application.Restart()
            end)
        """
        lines = self.run_game("game", code, "--record", "run.replay").finish()
        self.assertEqual(lines[0], f"nil\tcannot listen on 127.0.0.1:{taken}: Address already in use")
        self.assertEqual(lines[3:], ["0\ttrue", "disconnect\t1\tclosed", "disconnect\t2\tclosed", "true"])
        again = self.run_engine("game", "--headless", "--strict", "--replay", "run.replay")
        self.assertEqual(again.stdout.splitlines(), lines)

    def test_only_a_live_run_of_a_network_game_opens_a_socket(self):
        code = f"""
            print(pcall(Net.Host, 0))
            print(pcall(Net.Connect, "127.0.0.1", {self.silent_port()}))
            self.later = function() if Application.GetFrame() == 3 then print("running") end end
        """
        self.write("empty.replay", "")
        self.write_game(PRELUDE + code, "plain")
        self.game("game", code)
        runs = {"game": 2, "game --replay empty.replay": 0, "game --no-network": 0, "plain": 0}
        for arguments, sockets in runs.items():
            machine = self.start(*arguments.split(), "--headless")
            machine.wait_for("running")
            self.assertEqual(machine.sockets(), sockets, arguments)
            machine.stop()
        self.assertIn('add "network": true to game.config', machine.out[0])

        self.write(
            "game/tests/net.lua",
            """local Test = require("troupe.test")
            Test.Case("net", function()
                Test.Equal(Net.Host(%d), %d)
            end)""" % (2 * (self.silent_port(),)),  # A socket could not have that port.
        )
        self.run_engine("test", "game")

    def test_with_no_network_each_attempt_fails(self):
        code = """
            print(Net.Host(0))
            Net.Connect("localhost", 1)
            Net.HostLockstep(0)
            on("disconnect")
            Event.Subscribe("lockstep_end", self, function(_, e) print(e.message) end)
        """
        words = "the network cannot be used in this run"
        lines = self.run_game("game", code, "--no-network", "--frames", 3, "--record", "off.replay").finish()
        self.assertEqual(lines, [f"nil\t{words}", "disconnect\t1\tunavailable", words])
        again = self.run_engine("game", "--headless", "--strict", "--replay", "off.replay")
        self.assertEqual(again.stdout.splitlines(), lines)

    def test_a_headless_game_keeps_real_time_only_once_it_uses_the_network(self):
        config = {"network": True, "updates_per_second": 1}
        self.write_game("", config=config)
        self.play(frames=5000)  # Over an hour, if it were paced.
        self.write_game("if frame == 0 then Net.Host(0) end", config=config)
        self.play("--uncapped", frames=5000)

        self.write_game("if frame == 0 then Net.Host(0) end", config={"network": True})
        started = time.monotonic()
        self.play("--stats", "stats.json", frames=32)
        self.assertGreaterEqual(time.monotonic() - started, 0.4)
        self.assertIn("network", json.loads((self.folder / "stats.json").read_text())["phases"])


if __name__ == "__main__":
    unittest.main()
