"""A day in a kiosk: from the attract cycle to the lobby, a short match, the boards, and back."""

import logging
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from game.config.branding import Branding
from game.config.house_rules import HouseRules
from game.config.language import _, pgettext
from game.config.launch import Launch
from game.config.settings import FIRST_EDITION, NEW_PACE
from game.config.wifi import Wifi
from game.controls.controller import Controller, Press
from game.controls.device import Route
from game.controls.plugboard import Edge
from game.controls.presses import Button, Kind
from game.engine.memory import tidy_up
from game.engine.pictures import DENSITY
from game.evenings.evening import Evening, Venue
from game.kiosk.attract.cycle import Attract
from game.kiosk.chord import Chord
from game.kiosk.config import Config, read_config
from game.kiosk.high_scores import way_to_the_boards
from game.kiosk.idle import Idleness, StillThere
from game.kiosk.lobby import STARTS_IN_S, WalkUpLobby, bots_for
from game.kiosk.logo import load_logo
from game.kiosk.operator import Operator
from game.kiosk.pin import Lock, PinPad
from game.kiosk.settings import KioskSettings
from game.kiosk.stand_ins import StandIns
from game.screens.lobby import Lobby, LobbyWays
from game.screens.lobby_bots import seat_bots
from game.screens.records.regulars import SignIn
from game.session.archive import Archive
from game.session.match import Match
from game.storage.matches import Heading
from game.table.language_choice import language_item
from game.table.round_scene import RoundScene
from game.ui.art.logos import logo_png
from game.ui.menu import Item

log = logging.getLogger(__name__)

RESUME_WITHIN_S = 600
MOST_FRUITLESS_RESUMES = 3
BUZZERS = (Button.A, Button.RED, Button.ONLY)


def open_kiosk(venue: Venue, launch: Launch, data_folder: Path) -> "Kiosk":
    is_old = venue.room.preferences.settings.edition == FIRST_EDITION
    usual = Config(house={} if is_old else {"pace": NEW_PACE})
    config = read_config(launch.config, data_folder) if launch.config else usual
    config = replace(config, bot_strength=launch.bot_strength or config.bot_strength)
    if chosen := launch.language or config.language:
        venue.room.preferences.change(language=chosen, keep=False)
    if launch.title:
        config = replace(config, title=venue.room.branding.title)
    if launch.logo:
        config = replace(config, logo=load_logo(launch.logo, density=DENSITY))
    settings = KioskSettings(config, launch.game, venue.database, venue.room.preferences)
    branding = venue.room.branding.over(Branding(config.title, logo_png(config.logo)))
    venue.room.preferences.change(branding=branding, keep=False)
    phones = venue.room.phones
    phones.asked_address = config.phones_at
    phones.wifi = Wifi(config.wifi_name, config.wifi_password) if config.wifi_name else None
    return Kiosk(venue, settings, launch.bots or 0)


class Kiosk(Evening):
    is_locked = True
    archive: Archive

    def __init__(self, venue: Venue, settings: KioskSettings, least_bots: int = 0) -> None:
        super().__init__(venue, Archive(venue.database, venue.hub.plugboard, settings.memory.event))
        self.settings = settings
        # Called on every tick, so that a watchdog can tell that the loop is alive.
        self.pulse: Callable[[], None] = lambda: None
        self._least_bots = least_bots
        self._idleness = Idleness(settings.config.idle_seconds, venue.clock.now())
        self._chord = Chord()
        self._lock = Lock(settings, venue.clock)
        self._stand_ins: StandIns | None = None
        self._practised: tuple[str, ...] = ()
        self._language = venue.room.preferences.settings.language
        self._people = 0
        # Whether anyone may have played with the phones' code, as they may before a restart.
        self._is_code_used = True

    @property
    def house(self) -> HouseRules:
        return self.settings.house_for(self.room.preferences.settings.game)

    def open(self) -> None:
        self._practised = self.room.preferences.settings.practised
        self._idleness.restart(self.venue.clock.now())
        last = self.archive.unfinished
        if not (last and self._is_worth_resuming(last) and self.resume(last)):
            self.show_attract()
        elif self.match:
            self.room.preferences.change(language=self.match.plan.language, keep=False)

    def show_attract(self) -> None:
        """The next group finds everything as the first one did."""
        self.leave_match()
        self.room.seats.clear()
        self.room.announcer.meet_new_group()
        # After a stray press nobody has played, and someone may be typing their name.
        if self._is_code_used:
            self.room.phones.send_everyone_home()
        self._is_code_used = False
        self.room.preferences.change(practised=self._practised, language=self._language, keep=False)
        self.room.stack.show(Attract(self.venue, self.settings, self._welcome_a_phone))
        tidy_up()

    def show_lobby(self) -> Lobby:
        self.leave_match()
        seat_bots(self.room.seats, 0)
        if self.room.preferences.settings.game not in self.settings.games:
            self.room.preferences.change(game=self.settings.games[0], keep=False)
        offered = {game: self.formats[game] for game in self.settings.games}
        ways = LobbyWays(
            self.leave_lobby,
            self._back_out,
            self._lobby_items,
            SignIn(self.room, None).items,
        )
        lobby = WalkUpLobby(self.room, self.venue.hub.plugboard, offered, ways, STARTS_IN_S)
        lobby.least_bots = self._least_bots
        self.room.stack.show(lobby)
        return lobby

    def start_match(self) -> None:
        """With just enough bots for the game."""
        seats, format = self.room.seats, self.format
        seats.drop_absent()
        bots = bots_for(format, len(seats.people), self._least_bots)
        seat_bots(seats, bots, self.room.preferences.settings.bot_skill)
        is_offered = self.room.preferences.settings.game in self.settings.games
        if len(seats) < format.least_players or not is_offered:
            self.show_lobby()
        else:
            super().start_match()

    def endings(self, match: Match) -> list[Item]:
        scorer = self.archive.scorer
        if scorer and scorer.high_scores:
            return [way_to_the_boards(match, scorer, self._ways_on), *self._ways_on()]
        return self._ways_on()

    # What the director calls

    def raw(self, edge: Edge) -> bool:
        super().raw(edge)
        self._chord.hear(edge)
        if not edge.is_down:
            return False
        self._idleness.restart(self.venue.clock.now())
        scene = self.room.stack.top
        if isinstance(scene, StillThere):
            self.room.stack.pop()
        elif isinstance(scene, Attract):
            self._welcome(edge.device.route(edge.source))
        return isinstance(scene, StillThere | Attract)

    def press(self, press: Press) -> bool:
        if press.controller.kind is Kind.BOT:
            # One of the attract cycle's bots may have pressed just as its match was swept away.
            is_seated = self.room.seats.of(press.controller) is not None
            return not is_seated and not isinstance(self.room.stack.top, Attract)
        if press.controller.has_screen and self.room.seats.of(press.controller):
            self._idleness.restart(self.venue.clock.now())
        return self._stand_ins is not None and self._stand_ins.press(press)

    def tick(self, dt: float) -> None:
        super().tick(dt)
        self.pulse()
        now, scene = self.venue.clock.now(), self.room.stack.top
        self._notice_newcomers(now)
        self._mind_the_seats(now)
        if (holder := self._chord.struck_by(now)) and not isinstance(scene, RoundScene | PinPad):
            self._ask_for_pin(holder)
        if not isinstance(self.room.stack.top, Attract):
            self._mind_the_clock(now)

    def _is_worth_resuming(self, last: Heading) -> bool:
        # A machine with no clock of its own may wake a little in the past.
        is_recent = abs(time.time() - last.touched) <= RESUME_WITHIN_S
        if is_recent and last.resumes < MOST_FRUITLESS_RESUMES:
            return True
        if is_recent:
            log.warning("Match %d is given up: it got no further in three tries.", last.id)
        self.archive.give_up(last)
        return False

    def _welcome(self, route: Route | None) -> None:
        lobby = self._first_lobby()
        if route and route.button in BUZZERS:
            lobby.join(route.controller)
        else:
            self.room.speaker.play("confirm")

    def _welcome_a_phone(self, controller: Controller) -> None:
        self._first_lobby().join(controller)

    def _first_lobby(self) -> Lobby:
        self.room.preferences.change(game=self.settings.games[0], keep=False)
        return self.show_lobby()

    def _lobby_items(self, lobby: Lobby) -> list[Item]:
        """Over a Wi-Fi's code there is one row, in which only plain buttons fit."""
        language = language_item(self.room)
        if self.room.phones.wifi:
            language = replace(language, do=language.confirm, adjust=None)
        return [language, Item(pgettext("a match", "Start"), lobby.start, id="start")]

    def _back_out(self) -> None:
        """A stray key must not send away those who have sat down."""
        if not self.room.seats.people:
            self.show_attract()

    def _ways_on(self) -> list[Item]:
        return [
            Item(_("Play again"), self.start_match),
            Item(_("Lobby"), self.show_lobby),
            Item(_("We’re done"), self.show_attract),
        ]

    def _notice_newcomers(self, now: float) -> None:
        """A phone's taps count only once it is seated, so sitting down must count too."""
        before, self._people = self._people, len(self.room.seats.people)
        if self._people > before:
            self._idleness.restart(now)
            self._is_code_used = True

    def _mind_the_seats(self, now: float) -> None:
        if not self.match:
            self._stand_ins = None
        elif not self.room.seats.people:
            self.show_attract()
        elif self._stand_ins and self._stand_ins.match is self.match:
            self._stand_ins.tick(now)
        else:
            self._stand_ins = StandIns(self.match)

    def _mind_the_clock(self, now: float) -> None:
        top = self.room.stack.top
        scene = top.beneath if isinstance(top, StillThere) else top
        is_discussing = bool(
            isinstance(scene, RoundScene) and self.match and self.match.is_discussing
        )
        self._idleness.tick(now, is_discussing=is_discussing)
        if not self._idleness.left_s:
            self.show_attract()
        elif self._idleness.share_left <= 1 and scene is top:
            self.room.stack.push(StillThere(self.room, self._idleness))

    def _ask_for_pin(self, holder: Controller) -> None:
        def let_in(pad: PinPad) -> None:
            self.room.stack.pop()
            if not self.match:
                self.show_attract()  # The lobby's list of games may be about to change.
            self.archive.save()
            pad.open(Operator(self.venue, self.settings, self._start_new_event, self._quit))

        self._idleness.restart(self.venue.clock.now())
        if isinstance(self.room.stack.top, StillThere):
            self.room.stack.pop()
        pad = PinPad(self.room, self._lock, let_in)
        pad.menu.driver = holder
        self.room.stack.push(pad)

    def _quit(self) -> None:
        self.leave_match()
        self.venue.quit()

    def _start_new_event(self) -> None:
        self.archive.save()
        self.settings.remember(event=self.settings.memory.event + 1)
        self.archive.event = self.settings.memory.event
        self.show_attract()
