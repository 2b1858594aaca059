"""An evening at home: the way from the title to the lobby, into a match and out again."""

from collections.abc import Callable
from pathlib import Path

from game.config.language import _, pgettext
from game.config.launch import Launch
from game.config.strengths import CLEVER
from game.controls.controller import Controller
from game.evenings.evening import Evening, Venue
from game.screens.controllers import Controllers
from game.screens.data_folder import folder_item
from game.screens.front_door import front_door
from game.screens.lobby import Lobby, LobbyWays
from game.screens.lobby_bots import bot_items, seat_bots
from game.screens.options import Page, options
from game.screens.phones_menu import phones_item
from game.screens.quizmaster import quizmaster_item
from game.screens.records.hall_of_fame import HallOfFame
from game.screens.records.regulars import SignIn
from game.session.archive import Archive
from game.session.match import Match
from game.table.language_choice import language_sign
from game.table.menu_scene import MenuScene
from game.ui.menu import Item


class Home(Evening):
    def __init__(self, venue: Venue, archive: Archive | None, launch: Launch) -> None:
        super().__init__(venue, archive)
        self._launch = launch

    def open(self) -> None:
        preferences = self.room.preferences
        skill = self._launch.bot_skill(preferences.settings.bot_skill)
        preferences.change(bot_skill=skill, keep=False)
        if self._launch.command == "controllers":
            self.room.stack.show(Controllers(self.room, self.venue.hub, self.venue.quit))
        elif self._launch.game:
            self.show_lobby()
        else:
            self.show_title()
        seat_bots(self.room.seats, self._launch.bots or 0, self._launch.bot_skill(CLEVER))

    def show_title(self) -> None:
        self.leave_match()
        for seat in reversed(self.room.seats.people):
            self.room.seats.leave(seat)
        self.room.seats.quizmaster.controller = None
        can_continue = bool(self.archive and self.archive.unfinished)
        quit = self.venue.quit
        self.room.stack.show(front_door(self.room, lambda: self, quit, can_continue=can_continue))

    def continue_match(self) -> None:
        unfinished = self.archive.unfinished if self.archive else None
        if not (unfinished and self.resume(unfinished)):
            self.show_title()

    def show_options(self, over: MenuScene) -> None:
        over.open(self._options())

    def show_records(self, over: MenuScene) -> None:
        over.open(HallOfFame(self.room, self.venue.database))

    def show_lobby(self, first: Controller | None = None) -> None:
        self.leave_match()
        sign_in = SignIn(self.room, self.venue.database)
        ways = LobbyWays(self.leave_lobby, self.show_title, self._lobby_items, sign_in.items)
        lobby = Lobby(self.room, self.venue.hub.plugboard, self.formats, ways)
        self.room.stack.show(lobby)
        if first:
            lobby.join(first)

    def choose_file(self, key: str, file: Path) -> None:
        for box in {box for format in self.formats.values() for box in format.boxes}:
            box.forget_file(key)
        preferences = self.room.preferences
        preferences.change(**preferences.settings.choosing({key: str(file)}))

    def start_match(self) -> None:
        if len(self.room.seats) < self.format.least_players:
            self.show_lobby()
        else:
            super().start_match()

    def pause_items(self, pause: MenuScene) -> list[Item]:
        match, plugboard = self.match, self.venue.hub.plugboard
        is_ruled = match and match.plan.has_quizmaster
        return [
            *([quizmaster_item(self.room, plugboard, match.dismiss)] if match and is_ruled else []),
            _options_item(lambda: pause.open(self._options(in_match=True))),
            Item(_("Quit to the title"), self.show_title),
        ]

    def endings(self, match: Match) -> list[Item]:
        return [
            Item(_("Play again"), self.start_match),
            Item(_("Lobby"), self.show_lobby),
            Item(_("Title"), self.show_title),
        ]

    def _options(self, *, in_match: bool = False) -> Page:
        def more(page: Page) -> list[Item]:
            def test() -> None:
                page.open(Controllers(self.room, self.venue.hub, self.room.stack.pop))

            about = _("Test every button, and set up new devices.")
            controllers = Item(_("Controllers"), test, about=about, icon="🎮")
            folder = folder_item(page, self.venue.database.path.parent)
            has_folder = self._launch.command == "play" and not in_match
            return [
                controllers,
                *[language_sign(self.room)] * (not in_match),
                *[folder] * has_folder,
            ]

        return options(self.room, more, in_match=in_match)

    def _lobby_items(self, lobby: Lobby) -> list[Item]:
        quizmaster = quizmaster_item(self.room, self.venue.hub.plugboard, self.room.seats.leave)
        return [
            *(item for box in self.format.boxes for item in box.lobby_items(self.room)),
            *([quizmaster] if self.format.takes_a_quizmaster else []),
            *(bot_items(self.room) if self.format.has_bots else []),
            phones_item(self.room),
            _options_item(lambda: self.room.stack.push(self._options())),
            Item(pgettext("a match", "Start"), lobby.start, id="start"),
        ]


def _options_item(show: Callable[[], None]) -> Item:
    return Item(_("Options"), show, id="options", is_for_phones=False)
