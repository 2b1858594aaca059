"""An evening at home: the way from the title to the lobby, into a match and out again."""

from collections.abc import Callable, Iterator

from game.controls.controller import Controller
from game.controls.plugboard import Plugboard
from game.linkity.letters import standard_letters
from game.screens.choices import Choice
from game.screens.formats import FORMATS
from game.screens.lobby import Lobby, LobbyWays
from game.screens.match import Exits, Match, guests
from game.screens.options import options
from game.screens.pause import Pause
from game.screens.title import Title
from game.table.menu_scene import MenuScene
from game.table.plan import Plan
from game.table.room import Room
from game.ui.menu import Item


class Evening:
    def __init__(
        self, room: Room, plugboard: Plugboard, seeds: Iterator[int], quit: Callable[[], None]
    ) -> None:
        self.room = room
        self.match: Match | None = None
        self._plugboard = plugboard
        self._seeds = seeds
        self._quit = quit
        self._letters = standard_letters()

    def show_title(self) -> None:
        self.match = None
        for seat in reversed(self.room.seats.people):
            self.room.seats.leave(seat)
        self.room.stack.show(Title(self.room, self._title_items))

    def show_lobby(self, first: Controller | None = None) -> None:
        self.match = None
        ways = LobbyWays(self.start_match, self.show_title, self._lobby_items)
        lobby = Lobby(self.room, self._plugboard, ways)
        self.room.stack.show(lobby)
        if first:
            lobby.join(first)

    def start_match(self) -> None:
        settings = self.room.preferences.settings
        if len(self.room.seats) < FORMATS[settings.game].least_players:
            self.show_lobby()
            return
        plan = Plan(
            game=settings.game,
            seed=next(self._seeds),
            house=settings.house.slowed(settings.access.slower_timers),
            guests=guests(self.room),
            letters=self._letters,
        )
        self.match = Match(self.room, plan, Exits(self._pause, self._endings))
        self.match.begin()

    def _title_items(self, title: MenuScene) -> list[Item]:
        return [
            Item("Play", lambda: self.show_lobby(title.menu.driver)),
            Item("Options", lambda: title.open(options(self.room, lambda _: []))),
            Item("Quit", self._quit),
        ]

    def _lobby_items(self, lobby: Lobby) -> list[Item]:
        games = Choice("Game", "game", {name: f.title for name, f in FORMATS.items()}, "")
        return [
            games.item(self.room.preferences),
            Item("Options", lambda: self.room.stack.push(options(self.room, lambda _: []))),
            Item("Start", lobby.start),
        ]

    def _pause(self, match: Match, asked_by: Controller | None) -> None:
        def more(pause: MenuScene) -> list[Item]:
            return [
                Item(
                    "Options", lambda: pause.open(options(self.room, lambda _: [], in_match=True))
                ),
                Item("Quit to the title", self.show_title),
            ]

        self.room.stack.push(Pause(match, asked_by, more))

    def _endings(self, match: Match) -> list[Item]:
        return [
            Item("Play again", self.start_match),
            Item("Lobby", self.show_lobby),
            Item("Title", self.show_title),
        ]
