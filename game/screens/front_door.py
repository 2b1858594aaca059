"""The title at home. It is shown before any game is loaded, and reaches the rest by a call."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from game.config.language import _
from game.controls.controller import Controller
from game.screens.title import Title
from game.table.language_choice import language_item
from game.table.menu_scene import MenuScene
from game.table.room import Room
from game.ui.menu import Item


class Indoors(Protocol):
    def continue_match(self) -> None: ...

    def show_lobby(self, first: Controller | None = None) -> None: ...

    def show_options(self, over: MenuScene) -> None: ...

    def show_records(self, over: MenuScene) -> None: ...


def front_door(
    room: Room, indoors: Callable[[], Indoors], quit: Callable[[], None], *, can_continue: bool
) -> Title:
    def items(title: MenuScene) -> list[Item]:
        not_for_phones = partial(Item, is_for_phones=False)
        return [
            *[Item(_("Continue"), lambda: indoors().continue_match(), id="continue")]
            * can_continue,
            Item(_("Play"), lambda: indoors().show_lobby(title.menu.driver), id="play"),
            not_for_phones(_("Options"), lambda: indoors().show_options(title), id="options"),
            not_for_phones(_("Records"), lambda: indoors().show_records(title), id="records"),
            language_item(room),
            not_for_phones(_("Quit"), quit, id="quit"),
        ]

    return Title(room, items)
