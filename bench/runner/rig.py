"""What every benchmark is handed: the engines, the games and the number of runs."""

import os
from dataclasses import dataclass
from pathlib import Path

from .games import Games
from .processes import BenchError, Command, Figures, Trial, best_of, figures_of, output_of


@dataclass(frozen=True)
class Engine:
    path: Path
    saves: Path

    def versions(self) -> list[str]:
        return output_of([self.path, "--version"]).splitlines()

    def box2d_version(self) -> str:
        for line in self.versions():
            if line.startswith("Box2D "):
                return line.split()[1].rstrip(",")
        raise BenchError(f"{self.path} --version names no Box2D")

    def command(self, game: Path, *options: str | Path) -> Command:
        # --strict, because a workload that fails does less work.
        return [self.path, game, "--strict", "--save-dir", self.saves, *options]

    def trial(self, game: Path, *options: str | Path) -> Trial:
        # Figures.Memory needs --trust, under which a game saves into the current directory.
        return lambda: figures_of(self.command(game, "--trust", *options), game)

    def windowed(self, game: Path) -> Trial:
        return self.trial(game, "--uncapped", "--seed", "1")

    def headless(self, game: Path) -> Trial:
        # Asking for statistics makes a headless run sort, cull and batch its draws.
        return self.trial(game, "--headless", "--seed", "1", "--stats", os.devnull)


@dataclass(frozen=True)
class Rig:
    engine: Engine
    box2d3_engine: Engine | None
    games: Games
    runs: int

    def best(self, *trials: Trial) -> list[Figures]:
        return best_of(self.runs, *trials)

    def love(self, workload: str, jit: bool = True) -> Trial:
        game = self.games.love(workload, jit)
        return lambda: figures_of(["love", game])
