"""What the picker says of each level and deck. These read files, so they run on a worker."""

from pathlib import Path
from typing import NamedTuple

from pygame import Surface

from game.errors import UserError
from game.files import title_of
from game.linkcity.decks import read_deck
from game.linkcity.maps import load_map
from game.linkcity.places import Place
from game.ui.phrases import counted

SAMPLES = 3


class Entry(NamedTuple):
    """A file that cannot be played has its `trouble` and no picture."""

    title: str
    facts: str = ""
    trouble: str = ""
    thumbnail: Surface | None = None
    samples: tuple[Place, ...] = ()


def level_entry(file: Path, size: tuple[int, int]) -> Entry:
    try:
        found = load_map(file)
    except UserError as error:
        return _unusable(file, error)
    level = found.level
    return Entry(level.title, counted(level.rounds, "round"), "", found.ground.thumbnail(size))


def deck_entry(file: Path, size: tuple[int, int]) -> Entry:
    try:
        deck = read_deck(file)
    except UserError as error:
        return _unusable(file, error)
    facts = counted(len(deck.places), "place")
    if deck.warnings:
        facts += f", {counted(len(deck.warnings), 'warning')}"
    return Entry(deck.title, facts, samples=deck.places[:SAMPLES])


def _unusable(file: Path, error: UserError) -> Entry:
    cause = str(error).removeprefix(f"{file}: ")
    return Entry(title_of(file), "Cannot be played", f"{file.name}: {cause}")
