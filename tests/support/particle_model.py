"""ParticleSystem as docs/particles.md describes it, one particle at a time, in single precision."""

import math
import struct
from collections import deque
from dataclasses import dataclass
from typing import Any

# Each range's seed, and its default ends.
RANGES = {
    "emit_angle": (298, 0, 360),
    "emit_radius": (404, 0, 0.5),
    "rotation": (440, 0, 0),
    "start_scale": (494, 1, 1),
    "start_speed": (498, 0, 0),
    "rotation_speed": (305, 0, 0),
}
DEFAULTS: dict[str, Any] = {
    **{f"{name}_min": low for name, (_, low, _) in RANGES.items()},
    **{f"{name}_max": high for name, (_, _, high) in RANGES.items()},
    **{f"start_color_{channel}": 255 for channel in "rgba"},
    **{f"end_color_{channel}": None for channel in "rgba"},
    "x": 0,
    "y": 0,
    "frames_between_bursts": 1,
    "burst_quantity": 1,
    "duration_frames": 300,
    "end_scale": None,
    "gravity_scale_x": 0,
    "gravity_scale_y": 0,
    "drag_factor": 1,
    "angular_drag_factor": 1,
    "image": "",
    "sorting_order": 9999,
    "blend_mode": "alpha",
    "one_shot": False,
    "enabled": True,
}


def f32(value: float) -> float:
    return struct.unpack("f", struct.pack("f", value))[0]


def blend(start: float, end: float | None, t: float) -> float:
    return start if end is None else f32(f32(start * f32(1 - t)) + f32(f32(end) * t))


class Generator:
    def __init__(self, seed: int, low: float, high: float) -> None:
        self.state, self.low, self.high = seed, f32(low), f32(high)

    def sample(self) -> float:
        self.state = self.state * 16807 % 2147483647
        unit = min(f32(self.state - 1) / 2**31, 1 - 2**-24)
        return f32(f32(unit * f32(self.high - self.low)) + self.low)


@dataclass
class Particle:
    birth: int
    position: list[float]
    velocity: list[float]
    rotation: float
    spin: float
    scale: float


@dataclass
class Sprite:
    x: float
    y: float
    rotation: float
    scale: float
    colour: tuple[int, ...]


class System:
    """A started system. Change `properties` as a script would."""

    def __init__(self, properties: dict[str, Any]) -> None:
        self.properties = DEFAULTS | properties
        self.generators = {
            name: Generator(seed, self.properties[f"{name}_min"], self.properties[f"{name}_max"])
            for name, (seed, _, _) in RANGES.items()
        }
        self.playing = True
        self.updates = 0
        self.slots: list[Particle | None] = []
        self.freed: deque[int] = deque()

    def play(self) -> None:
        self.playing = True

    def stop(self) -> None:
        self.playing = False

    def burst(self) -> None:
        for _ in range(self._count("burst_quantity")):
            if self.freed:
                self.slots[self.freed.popleft()] = self._new_particle()
            else:
                self.slots.append(self._new_particle())

    def update(self) -> list[Sprite]:
        """What to draw, from back to front."""
        if not self.properties["enabled"]:
            return []
        if self.playing and self.updates % self._count("frames_between_bursts") == 0:
            self.burst()
        sprites = []
        for index, particle in enumerate(self.slots):
            if particle is None:
                continue
            if self.updates - particle.birth >= self._count("duration_frames"):
                self.slots[index] = None
                self.freed.append(index)
            else:
                self._move(particle)
                sprites.append(self._show(particle))
        self.updates += 1
        return sprites

    def _count(self, name: str) -> int:
        return max(int(self.properties[name]), 1)

    def _number(self, name: str) -> float:
        return f32(self.properties[name])

    def _new_particle(self) -> Particle:
        drawn = {name: generator.sample() for name, generator in self.generators.items()}
        radians = f32(drawn["emit_angle"] * f32(math.pi / 180))
        direction = {"x": f32(math.cos(radians)), "y": f32(math.sin(radians))}
        return Particle(
            birth=self.updates,
            position=[
                f32(self._number(axis) + f32(part * drawn["emit_radius"]))
                for axis, part in direction.items()
            ],
            velocity=[f32(part * drawn["start_speed"]) for part in direction.values()],
            rotation=drawn["rotation"],
            spin=drawn["rotation_speed"],
            scale=drawn["start_scale"],
        )

    def _move(self, particle: Particle) -> None:
        for i, axis in enumerate("xy"):
            pulled = f32(particle.velocity[i] + self._number(f"gravity_scale_{axis}"))
            particle.velocity[i] = f32(pulled * self._number("drag_factor"))
            particle.position[i] = f32(particle.position[i] + particle.velocity[i])
        particle.spin = f32(particle.spin * self._number("angular_drag_factor"))
        particle.rotation = f32(particle.rotation + particle.spin)

    def _show(self, particle: Particle) -> Sprite:
        t = f32((self.updates - particle.birth) / self._count("duration_frames"))
        channels = (
            blend(self.properties[f"start_color_{c}"], self.properties[f"end_color_{c}"], t)
            for c in "rgba"
        )
        colour = tuple(min(max(int(channel), 0), 255) for channel in channels)
        scale = blend(particle.scale, self.properties["end_scale"], t)
        x, y = particle.position
        return Sprite(x, y, particle.rotation, scale, colour)
