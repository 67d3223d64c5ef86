"""The base class of tests that save a level and restore it."""

import textwrap
from typing import Any

from support.engine_case import EngineCase


def actor(name: str, *components: str | dict[str, Any], **more: Any) -> dict[str, Any]:
    """The components, each a type's name or its properties, get the keys "1", "2" and so on."""
    listed = [{"type": one} if isinstance(one, str) else one for one in components]
    return {"name": name, "components": {str(i + 1): one for i, one in enumerate(listed)}, **more}


class LevelCase(EngineCase):
    def scene(self, *actors: dict[str, Any], name: str = "main") -> None:
        self.write(f"game/scenes/{name}.scene", {"actors": list(actors)})

    def component(self, name: str, code: str = "") -> None:
        self.write(f"game/component_types/{name}.lua", f"{name} = {{}}\n{textwrap.dedent(code)}")

    def direct(self, code: str, frames: int, warnings: str = "") -> list[str]:
        """Plays the game, running `code` after each frame's updates from outside the level."""
        self.write("game/game.config", {"initial_scene": "main"})
        self.component(
            "Director",
            "function get(name, type) return Actor.Find(name):GetComponent(type) end\n"
            'Application.AddTask("frame_end", function()\nlocal frame = Application.GetFrame()\n'
            f"{textwrap.dedent(code)}\nend)",
        )
        run = self.run_engine(
            "game", "--headless", "--strict", "--frames", str(frames), "--save-dir", "s"
        )
        if warnings:
            self.assertIn(warnings, run.stderr)
        else:
            self.assertEqual(run.stderr, "")
        return run.stdout.splitlines()

    def restore_and(self, code: str, frames: int = 2, warnings: str = "") -> list[str]:
        """A new run, in which slot "a" plays from frame 1, and `code` runs from then on."""
        start = 'if frame == 0 then print("restoring") assert(Scene.Restore("a")) return end\n'
        printed = self.direct(start + textwrap.dedent(code), frames, warnings)
        return printed[printed.index("restoring") + 1 :]
