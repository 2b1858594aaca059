"""Link City on the shelf."""

from pathlib import Path
from typing import Any

from msgspec import Struct

from game.linkcity.decks import read_deck
from game.linkcity.maps import load_map, resolve_level
from game.settings import Settings
from game.table.box import Box
from game.table.plan import Plan
from game.table.play import Play


class CityBox(Box):
    name = "city"
    least_players = 2

    def __init__(self, data_folder: Path) -> None:
        self._data_folder = data_folder

    def pack(self, settings: Settings) -> Struct:
        raise NotImplementedError

    def open(self, plan: Plan) -> Play[Any, Any]:
        raise NotImplementedError


def chosen_files(level: str | None, places: Path | None, data_folder: Path) -> dict[str, str]:
    """The settings for a level and a deck that were asked for by name, once they prove usable."""
    chosen = {}
    if level is not None:
        file = resolve_level(level, data_folder).resolve()
        load_map(file)
        chosen["level"] = str(file)
    if places is not None:
        read_deck(places)
        chosen["places"] = str(places.resolve())
    return chosen
