"""What the picker says of each level and deck. These read files, so they run on a worker."""

from pathlib import Path
from typing import NamedTuple

from game.config.language import N_
from game.config.message import Counted
from game.content.files import legible, title_of
from game.content.languages import in_table_language
from game.core.errors import UserError
from game.engine.pictures import DENSITY, Photo, Picture
from game.linkcity.decks import read_deck
from game.linkcity.maps import load_map
from game.linkcity.places import Place
from game.linkcity.titles import called
from game.ui.text.syllables import prepare_to_break

SAMPLES = 3


class Entry(NamedTuple):
    """A file that cannot be played has its `trouble` and no picture."""

    title: str
    facts: str = ""
    trouble: str = ""
    thumbnail: Picture | None = None
    samples: tuple[Place, ...] = ()
    warnings: tuple[str, ...] = ()


def level_entry(file: Path, size: tuple[int, int]) -> Entry:
    try:
        found = load_map(file)
    except UserError as error:
        return _unusable(file, error)
    level = found.level
    facts = Counted("{n} round", "{n} rounds", level.rounds)
    thumbnail = Photo.dense(found.ground.thumbnail((size[0] * DENSITY, size[1] * DENSITY)))
    return Entry(called(level.title), facts, thumbnail=thumbnail, warnings=found.warnings)


def deck_entry(file: Path, size: tuple[int, int]) -> Entry:
    try:
        deck = read_deck(in_table_language(file))
    except UserError as error:
        return _unusable(file, error)
    prepare_to_break(place.name for place in deck.places[:SAMPLES])
    facts = Counted("{n:,} place", "{n:,} places", len(deck.places))
    return Entry(called(deck.title), facts, samples=deck.places[:SAMPLES], warnings=deck.warnings)


def _unusable(file: Path, error: UserError) -> Entry:
    cause = str(error).removeprefix(legible(f"{file}: "))
    return Entry(title_of(file), N_("Cannot be played"), f"{legible(file.name)}: {cause}")
