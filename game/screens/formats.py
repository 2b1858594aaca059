"""The list of games. A format is one game, or several that take turns."""

from dataclasses import dataclass
from typing import Any

from game.linkity.play import Linkity
from game.table.play import Play


@dataclass(frozen=True)
class Format:
    title: str
    about: str
    games: tuple[type[Play[Any, Any]], ...]

    @property
    def least_players(self) -> int:
        return max(game.least_players for game in self.games)


FORMATS = {
    "linkity": Format("Linkity", "A race to link words", (Linkity,)),
}
