"""Decks of places: the built-in ones and the player's own."""

import re
from pathlib import Path
from unicodedata import normalize

from msgspec.structs import replace

from game.config.language import N_, _, ngettext
from game.content.emoji import picture_file
from game.content.files import files_in, legible, title_of
from game.content.languages import read_translated
from game.content.sheets import SUFFIXES, Row, Table
from game.content.shipped import shipped
from game.core.errors import Unusable, UserError
from game.linkcity.legibility import font_doubts
from game.linkcity.places import CITY_HALL, Deck, Place, Stacks
from game.linkcity.rules.rounds import places_needed
from game.linkcity.spreadsheet import read_places_table
from game.linkcity.titles import called

LIMIT_MB = 2
MOST_PLACES = 5000
LONGEST_NAME = 500
# By what a table's numbers count.
DOUBT = {"line": N_("Line {number}: {doubt}"), "row": N_("Row {number}: {doubt}")}
TWICE = {
    "line": N_('"{name}" is also on line {number}, and is played once.'),
    "row": N_('"{name}" is also on row {number}, and is played once.'),
}
TOO_LONG = {
    "line": N_("the name on line {number} is longer than {most} letters"),
    "row": N_("the name on row {number} is longer than {most} letters"),
}


def read_deck(path: Path) -> Deck:
    """The file's own rows, in order. Raises UserError if there is nothing to play with."""
    try:
        table = read_places_table(path, LIMIT_MB)
        warnings = list(table.warnings)
        places = _places(table, warnings)
    except Unusable as cause:
        raise UserError(legible(f"{path}: {cause}")) from cause
    title = title_of(path)
    return Deck(title, places, (*warnings, *font_doubts(title)))


def standard_deck() -> Deck:
    return read_translated(_built_in("standard"), read_deck)


def bonus_places() -> tuple[Place, ...]:
    return read_translated(_built_in("bonus"), read_deck).places


def built_in_places() -> list[Place]:
    files = [_built_in("standard"), *files_in(_built_in("standard").parent, SUFFIXES)]
    decks = (read_translated(file, read_deck) for file in dict.fromkeys(files))
    return [place for deck in decks for place in deck.places]


def stacks_for(deck: Deck, rounds: int) -> Stacks:
    """Built-in places fill a short deck, but never keep one of its own out of the game."""
    fewest, most = places_needed(rounds)
    places = topped_up(deck, fewest)
    hall = replace(CITY_HALL, name=called(CITY_HALL.name))
    return Stacks(places, topped_up(deck, most)[len(places) :], bonus_places(), hall)


def topped_up(deck: Deck, needed: int) -> tuple[Place, ...]:
    """All of the deck's places, then built-in ones up to `needed`. No name comes twice."""
    by_name: dict[str, Place] = {}
    for place in deck.places:
        by_name.setdefault(place.name.casefold(), place)
    if len(by_name) < needed:
        for place in standard_deck().places:
            if len(by_name) < needed:
                by_name.setdefault(place.name.casefold(), place)
    return tuple(by_name.values())


def find_decks(data_dir: Path) -> list[Path]:
    """The standard deck, the themed ones, then the player's."""
    standard, bonus = _built_in("standard"), _built_in("bonus")
    themed = [file for file in files_in(standard.parent, SUFFIXES) if file not in (standard, bonus)]
    return [standard, *themed, *files_in(data_dir / "decks", SUFFIXES)]


def _built_in(name: str) -> Path:
    return shipped("assets") / "decks" / f"{name}.csv"


def _places(table: Table, warnings: list[str]) -> tuple[Place, ...]:
    places: list[Place] = []
    first_lines: dict[str, int] = {}
    for row in table.rows:
        place, doubts = _place(table, row)
        if place.name:
            places.append(place)
            first_line = first_lines.setdefault(place.name.casefold(), row.line)
            if first_line != row.line:
                doubts.append(_(TWICE[table.unit], name=place.name, number=first_line))
        if len(places) > MOST_PLACES:
            raise Unusable(
                ngettext(
                    "it has more than the limit of {n:,} place",
                    "it has more than the limit of {n:,} places",
                    MOST_PLACES,
                )
            )
        if len(warnings) < MOST_PLACES:
            warnings.extend(_(DOUBT[table.unit], number=row.line, doubt=doubt) for doubt in doubts)
    if not places:
        raise Unusable(_("there are no places under the header"))
    return tuple(places)


def _place(table: Table, row: Row) -> tuple[Place, list[str]]:
    """A row's place, and what its author should hear about it."""
    columns = table.columns
    cells: dict[str | None, list[str]] = {"name": [], "icon": [], "tags": []}
    for column, cell in zip(columns, row.cells, strict=False):
        cells.setdefault(column, []).append(cell)
    doubts = [row.doubt] if row.doubt else []
    beyond = [cell for cell in row.cells[len(columns) :] if cell]
    if columns[-1] == "tags":
        # Someone who types a deck puts commas between tags, and no quotes around them.
        cells["tags"] += beyond
    elif beyond:
        doubts.append(
            _(
                '"{cell}" is in no column. A name with a comma needs quotation marks.',
                cell=beyond[0],
            )
        )

    name, icon = "".join(cells["name"]), "".join(cells["icon"]) or None
    if len(name) > LONGEST_NAME:
        raise Unusable(_(TOO_LONG[table.unit], number=row.line, most=LONGEST_NAME))
    if not name:
        doubts.append(_("there is no name, so the row is left out."))
    elif icon and not icon.strip("?"):
        doubts.append(
            _(
                'the icon of "{name}" was lost when the file was saved: save it as "CSV UTF-8".',
                name=name,
            )
        )
    elif icon and picture_file(icon) is None:
        doubts.append(
            _(
                'there is no picture for the icon "{icon}", so "{name}" gets a plain one.',
                icon=icon,
                name=name,
            )
        )
    doubts += font_doubts(name)
    tags = re.findall(r"[^\s,;|/#.]+", normalize("NFKC", " ".join(cells["tags"])).casefold())
    return Place(name, icon, tuple(dict.fromkeys(tags))), doubts
