"""The files that people make for Link City: levels, and decks of places."""

from pathlib import Path

from game.content.files import here_or_in
from game.content.sheets import SUFFIXES
from game.linkcity.checkup import check_deck, check_level
from game.linkcity.decks import find_decks, read_deck
from game.linkcity.maps import find_levels, finding, load_map, resolve_level
from game.linkcity.maps.packing import pack_map
from game.linkcity.spreadsheet import OF_PLACES
from game.table.files import FileKind

LEVEL_ENDINGS = (".tmx", ".tmj", ".json", ".xml")
DECK_ENDINGS = (*SUFFIXES, ".txt", ".numbers")


def _choose_level(name: str, data_folder: Path) -> str:
    file = resolve_level(name, data_folder).resolve()
    load_map(file)
    return str(file)


def _choose_deck(name: str, data_folder: Path) -> str:
    file = here_or_in(data_folder / DECKS.folder, Path(name))
    read_deck(file)
    return str(file.resolve())


LEVELS = FileKind(
    key="level",
    called="a level (.tmx, .tmj)",
    endings=LEVEL_ENDINGS,
    folder="levels",
    choose=_choose_level,
    check=check_level,
    has_names=True,
    pack=pack_map,
    offered=find_levels,
    listed_endings=finding.SUFFIXES,
)
DECKS = FileKind(
    key="places",
    called="a deck (.csv, .xlsx)",
    endings=DECK_ENDINGS,
    folder="decks",
    choose=_choose_deck,
    check=check_deck,
    headings=OF_PLACES,
    offered=find_decks,
    listed_endings=SUFFIXES,
)
