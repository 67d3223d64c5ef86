"""Engines that talk to each other on loopback, a relay that mistreats them, and a bare client."""

import heapq
import itertools
import random
import re
import select
import socket
import struct
import subprocess
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

from support.engine_case import EngineCase
from support.process import HANG_SECONDS, decode, describe_crash

LOOPBACK = "127.0.0.1"
VALUES, LOCKSTEP = b"TRV\x01", b"TRL\x01"  # Version 1 of each protocol.
REASONS = (
    "left closed timeout unreachable unknown_host full incompatible malformed oversized flooding"
).split()


def open_socket() -> socket.socket:
    udp = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    udp.bind((LOOPBACK, 0))
    return udp


class Machine:
    """A running engine. Tests wait for what it prints, not for time to pass."""

    def __init__(self, command: list[str], cwd: Path, env: dict[str, str]) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(
            command, cwd=cwd, env=env, stdin=subprocess.DEVNULL, stdout=pipe, stderr=pipe
        )
        self.out: list[str] = []
        self.err: list[str] = []
        self._open_streams = 2
        self._changed = threading.Condition()
        for stream, lines in ((self.process.stdout, self.out), (self.process.stderr, self.err)):
            threading.Thread(target=self._read, args=(stream, lines), daemon=True).start()

    def _read(self, stream: IO[bytes], lines: list[str]) -> None:
        with stream:
            for line in stream:
                with self._changed:
                    lines.append(decode(line).rstrip("\n"))
                    self._changed.notify_all()
        with self._changed:
            self._open_streams -= 1
            self._changed.notify_all()

    def said(self) -> str:
        return "\n".join(self.out + self.err)

    def wait_for(self, pattern: str) -> re.Match[str]:
        def search() -> re.Match[str] | None:
            return re.search(pattern, self.said(), re.MULTILINE)

        with self._changed:
            self._changed.wait_for(lambda: search() or not self._open_streams, HANG_SECONDS)
            match = search()
        assert match, f"never printed {pattern!r}:\n{self.said()[-3000:]}"
        return match

    def finish(self, exit_code: int = 0) -> list[str]:
        """Waits for it to end, and returns the lines of its standard output."""
        code = self.process.wait(HANG_SECONDS)
        with self._changed:
            self._changed.wait_for(lambda: not self._open_streams, HANG_SECONDS)
        errors = "\n".join(self.err)
        assert not describe_crash(code, errors), errors
        assert code == exit_code, f"exit code {code}, not {exit_code}:\n{errors}"
        return self.out

    def stop(self) -> list[str]:
        self.process.terminate()
        return self.finish()

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def sockets(self) -> int:
        links = []
        for descriptor in Path(f"/proc/{self.process.pid}/fd").iterdir():
            try:
                links.append(str(descriptor.readlink()))
            except FileNotFoundError:
                pass
        return sum(link.startswith("socket:") for link in links)


class Relay:
    """Carries one client's datagrams to a port and back: late, twice, out of order or never."""

    def __init__(self, port: int, delay: tuple[float, float], loss: float) -> None:
        self._near, self._far = open_socket(), open_socket()
        self._server, self._delay, self._loss = (LOOPBACK, port), delay, loss
        self.port = self._near.getsockname()[1]
        self.dropped = self.reordered = 0
        self._closing = False
        self._thread = threading.Thread(target=self._run)
        self._thread.start()

    def close(self) -> None:
        self._closing = True
        self._thread.join()
        self._near.close()
        self._far.close()

    def _run(self) -> None:
        chance, numbers = random.Random(1), itertools.count()
        queue: list[tuple[float, int, socket.socket, bytes]] = []
        peers: dict[socket.socket, Any] = {self._far: self._server}
        newest = {self._near: -1, self._far: -1}
        while not self._closing:
            wait = max(queue[0][0] - time.monotonic(), 0) if queue else 0.05
            for way_in in select.select([self._near, self._far], [], [], wait)[0]:
                data, peers[way_in] = way_in.recvfrom(65536)
                way_out = self._far if way_in is self._near else self._near
                copies = 0 if chance.random() < self._loss else 2 if chance.random() < 0.03 else 1
                self.dropped += not copies
                for _ in range(copies):
                    due = time.monotonic() + chance.uniform(*self._delay)
                    heapq.heappush(queue, (due, next(numbers), way_out, data))
            while queue and queue[0][0] <= time.monotonic():
                _, number, way_out, data = heapq.heappop(queue)
                self.reordered += number < newest[way_out]
                newest[way_out] = max(number, newest[way_out])
                way_out.sendto(data, peers[way_out])


class BareClient:
    """Just enough of ENet's protocol to connect, and then to send whatever a test likes."""

    ACKNOWLEDGE, CONNECT, VERIFY, DISCONNECT, RELIABLE, FRAGMENT = 1, 2, 3, 4, 6, 8
    SIZES = {1: 8, 3: 44, 4: 8, 5: 4, 6: 6, 7: 8, 8: 24, 10: 12, 11: 16, 12: 24}
    LENGTH_AT = {6: 4, 7: 6, 8: 6, 12: 6}

    def __init__(self, port: int, protocol: bytes) -> None:
        self.socket = open_socket()
        self.socket.connect((LOOPBACK, port))
        self.socket.settimeout(HANG_SECONDS)
        self._header, self._sequence = 0x0FFF, itertools.count(1)
        self._commands = self._receive()
        settings = struct.pack(">HBB9I", 0, 255, 255, 1400, 65536, 2, 0, 0, 5000, 2, 2, 77)
        self.send_commands(struct.pack(">BBH", 0x80 | self.CONNECT, 255, 1) + settings + protocol)
        self._next(self.VERIFY)

    def send_commands(self, commands: bytes) -> None:
        self.socket.send(struct.pack(">HH", 0x8000 | self._header, 0) + commands)

    def send(self, *messages: bytes) -> None:
        """Reliably, in one datagram."""
        self.send_commands(
            b"".join(
                struct.pack(">BBHH", 0x80 | self.RELIABLE, 0, next(self._sequence), len(m)) + m
                for m in messages
            )
        )

    def start_message(self, size: int, parts: int) -> None:
        number = next(self._sequence)
        fields = (0x80 | self.FRAGMENT, 0, number, number, 1, parts, 0, size, 0)
        self.send_commands(struct.pack(">BBHHHIIII", *fields) + b'"')

    def next_message(self) -> bytes:
        return self._next(self.RELIABLE)[6:]

    def goodbye(self) -> str:
        return REASONS[struct.unpack(">I", self._next(self.DISCONNECT)[4:])[0]]

    def flood(self, message: bytes) -> str:
        """Sends as fast as the other side takes it, until that says goodbye."""
        for last in itertools.count(200, 200):
            self.send(*[message] * 200)
            for kind, command in self._commands:
                if kind == self.DISCONNECT:
                    return REASONS[command[-1]]
                if kind == self.ACKNOWLEDGE and command[4:6] == struct.pack(">H", last % 65536):
                    break
        raise AssertionError

    def _next(self, wanted: int) -> bytes:
        return next(command for kind, command in self._commands if kind == wanted)

    def _receive(self) -> Iterator[tuple[int, bytes]]:
        seen = set()
        while True:
            data = self.socket.recv(65536)
            sent_time, data = (data[2:4], data[4:]) if data[0] & 0x80 else (b"\0\0", data[2:])
            while data:
                kind = data[0] & 0x0F
                at = self.LENGTH_AT.get(kind)
                size = self.SIZES[kind] + (int.from_bytes(data[at : at + 2], "big") if at else 0)
                command, data = data[:size], data[size:]
                if kind == self.VERIFY:
                    self._header = int.from_bytes(command[4:6], "big") | command[7] << 12
                if command[0] & 0x80:
                    acknowledgement = bytes([self.ACKNOWLEDGE]) + command[1:4] + command[2:4]
                    self.send_commands(acknowledgement + sent_time)
                    if command[1:4] in seen:
                        continue
                    seen.add(command[1:4])
                yield kind, command


class NetworkCase(EngineCase):
    def start(self, *arguments: str | Path | int, env: dict[str, str] | None = None) -> Machine:
        machine = Machine([self.engine, *map(str, arguments)], self.folder, self.env | (env or {}))
        self.addCleanup(machine.kill)
        return machine

    def relay(self, port: int, delay: tuple[float, float], loss: float) -> Relay:
        relay = Relay(port, delay, loss)
        self.addCleanup(relay.close)
        return relay

    def bare_client(self, port: int, protocol: bytes) -> BareClient:
        client = BareClient(port, protocol)
        self.addCleanup(client.socket.close)
        return client

    def silent_port(self) -> int:
        """One that is taken, and never answers."""
        udp = open_socket()
        self.addCleanup(udp.close)
        return udp.getsockname()[1]
