"""Every device that is plugged in."""

from collections.abc import Callable

from game.controls.hub import Hub
from game.screens.options import Page
from game.table.room import Room
from game.ui.menu import Item


class Controllers(Page):
    name = "controllers"

    def __init__(self, room: Room, hub: Hub, leave: Callable[[], None]) -> None:
        super().__init__(
            room, "Controllers", lambda _: [Item(d.name) for d in hub.plugboard.devices]
        )
        self._leave = leave

    def back(self) -> None:
        self._leave()
