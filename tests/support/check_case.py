"""The base class of tests of `engine check`."""

import io
import itertools
import re
import textwrap
import wave
from typing import Any

from PIL import Image

from support.engine_case import EngineCase

FINDING = re.compile(r"(.+?):(\d+):(\d+): (error|warning): (.+)")
MARK = "§"


def png() -> bytes:
    file = io.BytesIO()
    Image.new("RGB", (2, 2)).save(file, "PNG")
    return file.getvalue()


def wav(seconds: float = 0.01) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(int(8000 * seconds)))
    return file.getvalue()


def scene_of(*types: str) -> dict[str, Any]:
    return {"actors": [{"components": {name: {"type": name} for name in types}}]}


class CheckCase(EngineCase):
    def setUp(self) -> None:
        super().setUp()
        self.numbers = itertools.count()

    def findings(self, game: Any, *arguments: str, exit_code: int = 0) -> list[tuple[str, ...]]:
        run = self.run_engine("check", ".", *arguments, cwd=self.folder / game, exit_code=exit_code)
        self.assertEqual(run.stdout, "")
        matches = [FINDING.fullmatch(line) for line in run.stderr.splitlines()]
        self.assertNotIn(None, matches, run.stderr)
        return [match.groups() for match in matches if match]

    def expect(self, files: dict[str, Any], *messages: str, scene: str = "") -> str:
        """Checks a game that has these files, laid over a small sound one, and returns its folder.

        Each § in a file marks where a finding is. `messages` has the start of each, in order. The
        game must then fail to start, in `scene` if given, exactly if one of them is an error.
        """
        game = f"game{next(self.numbers)}"
        sound = {
            "game.config": {"initial_scene": "main"},
            "scenes/main.scene": scene_of("Probe"),
            "component_types/Probe.lua": "Probe = {}",
            "images/hero.png": png(),
            "audio/jump.wav": wav(),
        }
        places = []
        for name, content in sorted((sound | files).items()):
            if isinstance(content, str):
                content = textwrap.dedent(content)
                while (at := content.find(MARK)) >= 0:
                    line, start = content.count("\n", 0, at) + 1, content.rfind("\n", 0, at)
                    places.append(f"{name}:{line}:{at - start}")
                    content = content.replace(MARK, "", 1)
            if content is not None:
                self.write(f"{game}/{name}", content)

        exit_code = int(any(message.startswith("error") for message in messages))
        found = ["{}:{}:{}: {}: {}".format(*f) for f in self.findings(game, exit_code=exit_code)]
        wanted = [f"{place}: {message}" for place, message in zip(places, messages, strict=True)]
        starts = [
            line[: len(start)] if line.startswith(start) else line
            for line, start in zip(found, wanted)
        ]
        self.maxDiff = None
        self.assertEqual(starts + found[len(wanted) :], wanted)
        start = ["--scene", scene] if scene else []
        self.run_engine(game, "--headless", "--frames", "1", *start, exit_code=exit_code)
        return game

    def expect_in_callback(self, code: str, *messages: str, files: Any = None) -> str:
        script = f"Probe = {{}}\nfunction Probe:OnUpdate()\n{textwrap.dedent(code)}\nend\n"
        return self.expect({"component_types/Probe.lua": script, **(files or {})}, *messages)
