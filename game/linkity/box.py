"""Linkity on the shelf."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import ClassVar, Self

from game.config import language
from game.config.language import N_
from game.config.settings import Settings
from game.content.languages import Languages
from game.content.shipped import shipped
from game.core.errors import UserError
from game.linkity.drills import drills
from game.linkity.entry import words_for
from game.linkity.letters import LETTERS, Letters, letters_or_standard, standard_letters
from game.linkity.lines import BRIEFING
from game.linkity.options import ABOUT_PACES, PACE, PAGES, WORDS
from game.linkity.play import Linkity
from game.linkity.standings import LinkityScoring
from game.linkity.tv.rehearsal import Rehearsal
from game.linkity.words.lexicon import TABLE, load_lexicon
from game.table.box import Box
from game.table.plan import Plan
from game.table.practice import Drill
from game.table.room import Room
from game.ui.brush import Brush
from game.ui.menu import Item


class LinkityBox(Box):
    pieces = Letters
    play = Linkity
    has_handicap = True
    icon = "🔗"
    about = N_("A race to link words")
    briefing = BRIEFING
    options = PAGES
    scoring = LinkityScoring()
    kiosk_rules: ClassVar = {"rounds": 2, "round_s": 90}
    kiosk_medley_rules: ClassVar = {"rounds": 1}

    @classmethod
    def make(cls, data_folder: Path) -> Self:
        return cls(data_folder)

    def __init__(self, data_folder: Path | None = None) -> None:
        self._languages = Languages(data_folder)
        self._rehearsal = Rehearsal()
        self._lexicon_in = lru_cache(maxsize=1)(load_lexicon)

    def prepare(self, brush: Brush, room: Room) -> None:
        """A match opens with a race."""
        self._rehearsal.go_on(brush, [seat.bug for seat in room.seats])

    def pack(self, settings: Settings) -> Letters:
        code = language.code()
        deck = letters_or_standard(self._languages.file(code, LETTERS))
        return Letters(deck, "" if self._word_table(code) else standard_letters())

    def open(self, plan: Plan) -> Linkity:
        return Linkity(plan, lambda: self._lexicon_in(self._word_table(plan.language)))

    def lobby_items(self, room: Room) -> list[Item]:
        return [self._pace_item(room), self._words_item(room)]

    def _word_table(self, code: str) -> Path | None:
        """Somebody's own is used only if it can be read, and has words for all their letters."""
        file = self._languages.file(code, TABLE)
        if not file or file.is_relative_to(shipped("assets")):
            return file
        with suppress(UserError):
            letters = letters_or_standard(self._languages.file(code, LETTERS))
            if self._lexicon_in(file).table.easy.keys() >= set(letters.lower()):
                return file
        return None

    def _pace_item(self, room: Room) -> Item:
        """Strict is here only while it is in force."""
        pace = room.preferences.settings.house.pace
        paces = {it: name for it, name in PACE.values.items() if it != "strict" or it == pace}
        choice = replace(PACE, values=paces, about=ABOUT_PACES[pace])
        return replace(choice.item(room.preferences), id="pace")

    def _words_item(self, room: Room) -> Item:
        if room.seats.bots:
            on_screen = {way: name for way, name in WORDS.values.items() if way != "spoken"}
            words = words_for(room.preferences.settings.house, has_bots=True)
            return replace(WORDS, values=on_screen).item(room.preferences, words)
        return WORDS.item(room.preferences)

    def practice(self, room: Room) -> list[Drill]:
        return drills(room)
