"""The sheet that the table has chosen, and the lobby's way to another."""

from functools import partial
from pathlib import Path

from game.config.language import N_, _, ngettext
from game.config.settings import Settings
from game.content.loader import Loader
from game.content.shipped import shipped
from game.core.worker import Worker
from game.quiz.questions.cards import title_for
from game.quiz.questions.files import (
    BUILT_IN,
    FAMILY,
    NONE,
    QUESTIONS,
    file_named,
    read_file,
    sheet_names,
)
from game.quiz.questions.picker import SheetPicker
from game.quiz.questions.question import Question, Sheet
from game.table.choice import Choice, numbers
from game.table.room import Room
from game.ui.menu import Item
from game.ui.text.shortening import short

HOW_MANY = Choice(
    N_("How many"),
    "house.quiz_questions",
    numbers(5, 10, 15, 20, 30, 50, 100),
    N_("Of the built-in questions. A sheet of your own is played whole."),
)


class Choosing:
    def __init__(self, data_folder: Path) -> None:
        self._data_folder = data_folder
        self._worker = Worker("questions")
        self._sheets = Loader(self._worker, file_named, read_file, shipped("assets") / FAMILY)
        self._built_in = Loader(self._worker, file_named, read_file, shipped("assets") / FAMILY)

    def get_ready(self, settings: Settings) -> None:
        if name := settings.file(QUESTIONS.key):
            self._sheets.ask_for(name)
        self._built_in.ask_for(BUILT_IN)

    def forget(self) -> None:
        self._sheets.forget()

    def built_in(self) -> tuple[Question, ...]:
        """For deciding a tie, whatever the sheet."""
        return self._built_in.take(BUILT_IN).content.sheet.questions

    def take(self, settings: Settings) -> Sheet:
        """One that cannot be played leaves the buzzers, as the lobby has said."""
        if not (name := settings.file(QUESTIONS.key)):
            return Sheet()
        reading = self._sheets.take(name).content
        return Sheet() if reading.errors else reading.sheet

    def lobby_items(self, room: Room) -> list[Item]:
        name = room.preferences.settings.file(QUESTIONS.key)
        item = Item(_("Questions"), partial(self._open, room), self._state(name), id="questions")
        return [item, HOW_MANY.item(room.preferences)] if name == BUILT_IN else [item]

    def close(self) -> None:
        self._worker.close()

    def _state(self, name: str) -> str:
        if name != NONE and (found := self._sheets.ask_for(name)).done():
            if found.result().content.errors:
                return _("Cannot be read")
            if warnings := found.result().content.warnings:
                return ngettext("See {n:,} warning", "See {n:,} warnings", len(warnings))
        return short(title_for(name), 20)

    def _open(self, room: Room) -> None:
        """A file from the command line, or one that has gone, is listed after the others."""

        def pick(name: str) -> None:
            self._sheets.forget()
            room.preferences.change(**room.preferences.settings.choosing({QUESTIONS.key: name}))

        chosen = room.preferences.settings.file(QUESTIONS.key)
        names = list(dict.fromkeys((*sheet_names(self._data_folder), chosen)))
        room.stack.push(SheetPicker(room, names, chosen, self._worker, pick))
