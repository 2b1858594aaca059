"""The table's language: the setting that chooses it, and the item that changes the setting."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.config import language
from game.config.language import ENGLISH, _, own_name
from game.core.errors import UserError
from game.table.room import Room
from game.ui.menu import Item

GLOBE = "🌍"


@contextmanager
def following_language_setting(room: Room) -> Iterator[None]:
    """A language that has gone gives way to the system's, and a damaged one says so."""
    languages, in_force = room.languages, ENGLISH

    def follow() -> None:
        nonlocal in_force
        if (wanted := _wanted(room)) != in_force:
            in_force = wanted
            try:
                language.use(languages.catalogue(wanted))
            except UserError as error:
                language.use(languages.catalogue(ENGLISH))
                room.notices.append(str(error))

    follow()
    room.preferences.watchers.subscribe(follow)
    try:
        yield
    finally:
        if in_force != ENGLISH:
            language.use(languages.catalogue(ENGLISH))


def language_item(room: Room) -> Item:
    """A globe and the language's own name, so that it can be found without reading."""

    def adjust(step: int) -> None:
        codes = list(room.languages.folders)
        room.preferences.change(language=codes[(codes.index(_wanted(room)) + step) % len(codes)])

    about = _("The screens, the letters, the places and the bots all speak it.")
    return Item(f"{GLOBE} {own_name()}", adjust=adjust, about=about, id="language")


def language_sign(room: Room) -> Item:
    """For a menu in which left and right move the highlight."""
    item = language_item(room)
    return Item(own_name(), item.confirm, about=item.about, icon=GLOBE, id=item.id)


def _wanted(room: Room) -> str:
    chosen = room.preferences.settings.language
    return chosen if chosen in room.languages.folders else room.languages.of_the_system
