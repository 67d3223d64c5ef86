"""Writes replays the way that a person would be told what to do, for tests of the UI."""

import json


class Player:
    """Each method adds to the replay, lets a few frames pass, and returns the player."""

    def __init__(self) -> None:
        self.frame = 2  # By then the first picture is there to point at.
        self._lines: list[str] = []

    def replay(self) -> str:
        return "version 2\n" + "".join(self._lines)

    def send(self, *events: str) -> "Player":
        """All in one frame."""
        self._lines += [f"{self.frame} {event}\n" for event in events]
        return self.wait(2)

    def wait(self, frames: int) -> "Player":
        self.frame += frames
        return self

    def move(self, x: float, y: float) -> "Player":
        return self.send(f"mouse_move {x} {y}")

    def click(self, x: float, y: float, button: int = 1) -> "Player":
        return self.move(x, y).send(f"mouse_down {button}").send(f"mouse_up {button}")

    def drag(self, *points: tuple[float, float]) -> "Player":
        self.move(*points[0]).send("mouse_down 1")
        for point in points[1:]:
            self.move(*point)
        return self.send("mouse_up 1")

    def press(self, *chords: str) -> "Player":
        """Each is a key, or several joined by '+'."""
        for chord in chords:
            keys = chord.split("+")
            self.send(*(f"key_down {key}" for key in keys), *(f"key_up {key}" for key in keys))
        return self

    def pad(self, *buttons: str) -> "Player":
        for button in buttons:
            self.send(f"pad_down {button}").send(f"pad_up {button}")
        return self

    def type(self, text: str) -> "Player":
        return self.send(f"text {json.dumps(text, ensure_ascii=False)}")
