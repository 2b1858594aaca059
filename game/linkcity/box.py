"""Link City on the shelf."""

from functools import partial
from pathlib import Path
from typing import ClassVar, Self

from msgspec.structs import replace

from game.config.language import N_, _, ngettext
from game.config.settings import Settings
from game.content.files import title_of
from game.content.loader import Loader
from game.content.shipped import shipped
from game.core.worker import Worker
from game.linkcity.album import Album
from game.linkcity.bots.tags import known_clues
from game.linkcity.choosing import Choosing
from game.linkcity.decks import built_in_places, read_deck, stacks_for
from game.linkcity.file_kinds import DECKS, LEVELS
from game.linkcity.lines import BRIEFING
from game.linkcity.maps import load_map, resolve_level
from game.linkcity.options import PAGES
from game.linkcity.pieces import Pieces
from game.linkcity.places import Deck
from game.linkcity.play import LinkCity
from game.linkcity.practice import drills
from game.linkcity.standings import CityScoring
from game.linkcity.titles import BUILT_IN, called
from game.linkcity.tv.terrain import PlainGround
from game.table.box import Box
from game.table.plan import Plan
from game.table.practice import Drill
from game.table.room import Room
from game.ui.menu import Item
from game.ui.text.shortening import short
from game.ui.text.syllables import prepare_to_break


class CityBox(Box):
    pieces = Pieces
    play = LinkCity
    icon = "🌳"
    about = N_("Read the mayor’s mind together")
    briefing = BRIEFING
    options = PAGES
    scoring = CityScoring()
    files = (LEVELS, DECKS)
    kiosk_rules: ClassVar = {
        "city_rounds": 3,
        "cones_s": 30,
        "secret_s": 45,
        "guess_s": 90,
        "placing_s": 20,
    }
    kiosk_medley_rules: ClassVar = {"city_rounds": 2}

    @classmethod
    def make(cls, data_folder: Path) -> Self:
        return cls(data_folder)

    def __init__(self, data_folder: Path) -> None:
        self._data_folder = data_folder
        self._worker = worker = Worker("city")
        self._album = Album(worker, data_folder / "postcards")
        find_level = partial(resolve_level, data_dir=data_folder)
        classic = shipped("levels") / "classic.tmx"
        # A map's art is 20 MB, and its warnings are all that a language changes.
        self._maps = Loader(worker, find_level, load_map, classic, lambda it: bool(it.warnings))
        self._decks = Loader(
            worker, Path, _read_for_play, shipped("assets") / "decks" / "standard.csv"
        )

    def get_ready(self, settings: Settings) -> None:
        self._maps.ask_for(settings.level)
        self._decks.ask_for(settings.places)

    def forget_file(self, key: str) -> None:
        if key == LEVELS.key:
            self._maps.forget()
        elif key == DECKS.key:
            self._decks.forget()

    def pack(self, settings: Settings) -> Pieces:
        found, deck = self._maps.take(settings.level), self._decks.take(settings.places).content
        level = found.content.level
        landmarks = tuple(replace(mark, name=called(mark.name)) for mark in level.landmarks)
        level = replace(level, landmarks=landmarks)
        stacks = stacks_for(deck, settings.house.city_rounds or level.rounds)
        return Pieces.of(level, found.file, stacks)

    def open(self, plan: Plan) -> LinkCity:
        """A stored match is shown on its map only if that is still the level that was played."""
        pieces: Pieces = plan.pieces[self.name]
        stacks, marks = pieces.stacks, [mark.name for mark in pieces.landmarks]
        places = (*stacks.places, *stacks.spares, *stacks.bonuses, stacks.hall)
        prepare_to_break([*marks, *(place.name for place in places)])
        level, found = pieces.level(), self._maps.take(pieces.level_file).content
        if (found.level.buildable, found.level.blocked) == (level.buildable, level.blocked):
            level = replace(level, buildable=found.level.buildable, blocked=found.level.blocked)
            return LinkCity(plan, level, found.ground, self._album)
        return LinkCity(plan, level, PlainGround(level), self._album)

    def lobby_items(self, room: Room) -> list[Item]:
        settings = room.preferences.settings
        level, deck = self._maps.ask_for(settings.level), self._decks.ask_for(settings.places)
        if not (level.done() and deck.done()):
            shown = short(called(title_of(Path(settings.level or "classic"))), 20)
        elif level.result().trouble or deck.result().trouble:
            shown = _("Cannot be read")
        elif warnings := level.result().content.warnings + deck.result().content.warnings:
            shown = ngettext("See {n:,} warning", "See {n:,} warnings", len(warnings))
        else:
            shown = short(called(level.result().content.level.title), 20)
        return [Item(_("City"), Choosing(room, self._worker, self._data_folder).begin, shown)]

    def practice(self, room: Room) -> list[Drill]:
        return drills(room)

    def is_discussing(self, play: LinkCity) -> bool:
        return play.game.phase.name == "guess"

    def close(self) -> None:
        self._worker.close()


def chosen_files(level: str | None, places: Path | None, data_folder: Path) -> dict[str, str]:
    """The settings for a level and a deck that were asked for by name, once they prove usable."""
    asked = ((LEVELS, level), (DECKS, places))
    return {kind.key: kind.choose(str(it), data_folder) for kind, it in asked if it is not None}


def _read_for_play(file: Path) -> Deck:
    """With the bots' clues, so that no bot reads them on the loop."""
    deck = read_deck(file)
    known_clues()
    names = (place.name for place in (*deck.places, *built_in_places()))
    prepare_to_break((*names, *map(called, BUILT_IN)))
    return deck
