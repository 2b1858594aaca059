"""Link City on the shelf."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from game.linkcity.bots.tags import known_clues
from game.linkcity.decks import read_deck, stacks_for
from game.linkcity.drawer import Drawer
from game.linkcity.maps import load_map, resolve_level
from game.linkcity.pieces import Pieces
from game.linkcity.play import LinkCity
from game.linkcity.rules.state import LEAST_PLAYERS
from game.settings import Settings
from game.shipped import shipped
from game.table.box import Box
from game.table.plan import Plan


class CityBox(Box):
    name = LinkCity.name
    least_players = LEAST_PLAYERS
    pieces = Pieces
    play = LinkCity

    def __init__(self, data_folder: Path) -> None:
        self._data_folder = data_folder
        self._worker = worker = ThreadPoolExecutor(1, "city", initializer=known_clues)
        find_level = partial(resolve_level, data_dir=data_folder)
        self._maps = Drawer(worker, find_level, load_map, shipped("levels") / "classic.tmx")
        self._decks = Drawer(worker, Path, read_deck, shipped("assets") / "decks" / "standard.csv")

    def get_ready(self, settings: Settings) -> None:
        self._maps.ask_for(settings.level)
        self._decks.ask_for(settings.places)

    def pack(self, settings: Settings) -> Pieces:
        found, deck = self._maps.take(settings.level), self._decks.take(settings.places).content
        level = found.content.level
        stacks = stacks_for(deck, settings.house.city_rounds or level.rounds)
        return Pieces.of(level, found.file, stacks)

    def open(self, plan: Plan) -> LinkCity:
        return LinkCity(plan)

    def close(self) -> None:
        self._worker.shutdown()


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
