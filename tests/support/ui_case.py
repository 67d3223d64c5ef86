"""The base class of tests that work a UI from a replay."""

from support.engine_case import EngineCase
from support.player import Player


class UiCase(EngineCase):
    """The screen is 400 by 300. In the default theme, controls are 26 tall and 6 apart."""

    def use(self, update: str, player: Player, *arguments: str) -> list[str]:
        """Plays a game of that OnUpdate, and gives what it printed, with spaces for tabs."""
        self.write_game(update, rendering={"x_resolution": 400, "y_resolution": 300})
        self.write("input.replay", player.replay())
        printed = self.play("--replay", "input.replay", *arguments, frames=player.frame + 4)
        return printed.replace("\t", " ").splitlines()
