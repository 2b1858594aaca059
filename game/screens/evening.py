"""An evening at home: the way from the title to the lobby, into a match and out again."""

from collections.abc import Callable, Iterator

from game.controls.controller import Controller
from game.controls.hub import Hub
from game.screens.choices import Choice
from game.screens.controllers import Controllers
from game.screens.formats import Format, Formats
from game.screens.lobby import Lobby, LobbyWays
from game.screens.lobby_bots import bots_item
from game.screens.match import Exits, Match, guests
from game.screens.options import Page, options
from game.screens.pause import Pause
from game.screens.practice import offer_practice
from game.screens.title import Title
from game.table.menu_scene import MenuScene
from game.table.plan import Plan
from game.table.room import Room
from game.ui.menu import Item


class Evening:
    def __init__(
        self,
        room: Room,
        hub: Hub,
        formats: Formats,
        seeds: Iterator[int],
        quit: Callable[[], None],
    ) -> None:
        self.room = room
        self.formats = formats
        self.match: Match | None = None
        self._hub = hub
        self._seeds = seeds
        self._quit = quit

    @property
    def format(self) -> Format:
        return self.formats[self.room.preferences.settings.game]

    def show_title(self) -> None:
        self.match = None
        for seat in reversed(self.room.seats.people):
            self.room.seats.leave(seat)
        self.room.stack.show(Title(self.room, self._title_items))

    def show_controllers(self) -> None:
        self.room.stack.show(Controllers(self.room, self._hub, self._quit))

    def show_lobby(self, first: Controller | None = None) -> None:
        self.match = None
        ways = LobbyWays(self._leave_lobby, self.show_title, self._lobby_items)
        lobby = Lobby(self.room, self._hub.plugboard, self.formats, ways)
        self.room.stack.show(lobby)
        if first:
            lobby.join(first)

    def start_match(self) -> None:
        settings = self.room.preferences.settings
        if len(self.room.seats) < self.format.least_players:
            self.show_lobby()
            return
        plan = Plan(
            game=settings.game,
            seed=next(self._seeds),
            house=settings.house.slowed(settings.access.slower_timers),
            guests=guests(self.room),
            pieces={box.name: box.pack(settings) for box in self.format.boxes},
        )
        self.match = Match(self.room, self.format, plan, Exits(self._pause, self._endings))
        self.match.begin()

    def _leave_lobby(self) -> None:
        offer_practice(self.room, self.format, self.start_match)

    def _options(self, *, in_match: bool = False) -> Page:
        def more(page: Page) -> list[Item]:
            def test() -> None:
                page.open(Controllers(self.room, self._hub, self.room.stack.pop))

            return [Item("Controllers", test, about="Test every button, and set up new devices.")]

        return options(self.room, more, in_match=in_match)

    def _title_items(self, title: MenuScene) -> list[Item]:
        return [
            Item("Play", lambda: self.show_lobby(title.menu.driver)),
            Item("Options", lambda: title.open(self._options())),
            Item("Quit", self._quit),
        ]

    def _lobby_items(self, lobby: Lobby) -> list[Item]:
        games = Choice("Game", "game", {name: f.title for name, f in self.formats.items()}, "")
        return [
            games.item(self.room.preferences),
            *(item for box in self.format.boxes for item in box.lobby_items(self.room)),
            *([bots_item(self.room)] if self.format.has_bots else []),
            Item("Options", lambda: self.room.stack.push(self._options())),
            Item("Start", lobby.start),
        ]

    def _pause(self, match: Match, asked_by: Controller | None) -> None:
        def more(pause: MenuScene) -> list[Item]:
            return [
                Item("Options", lambda: pause.open(self._options(in_match=True))),
                Item("Quit to the title", self.show_title),
            ]

        self.room.stack.push(Pause(match, asked_by, more))

    def _endings(self, match: Match) -> list[Item]:
        return [
            Item("Play again", self.start_match),
            Item("Lobby", self.show_lobby),
            Item("Title", self.show_title),
        ]
