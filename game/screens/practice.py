"""The offer of a practice before a first game."""

from collections.abc import Callable

from game.screens.formats import Format
from game.table.room import Room


def offer_practice(room: Room, format: Format, then: Callable[[], None]) -> None:
    then()
