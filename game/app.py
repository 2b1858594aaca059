"""The one place where the parts meet."""

from __future__ import annotations

import gc
import importlib
import sys
from collections import deque
from contextlib import ExitStack
from typing import TYPE_CHECKING, Self, cast

from game.config.house_rules import HouseRules
from game.config.launch import GAMES, Launch
from game.config.settings import FIRST_EDITION
from game.content.languages import Languages
from game.content.shipped import shipped
from game.controls.device import Keyboard
from game.controls.hub import Hub
from game.controls.lamps import Lamps
from game.controls.pad_maps import read_pad_maps
from game.controls.plugboard import Plugboard
from game.controls.sampler import Sampler
from game.controls.seats import Seats
from game.core.errors import UserError
from game.core.worker import Worker
from game.drops.inbox import Inbox
from game.engine.clock import Clock, FakeClock, GameTime, RealClock
from game.engine.desktop import Desktop, RealDesktop
from game.engine.loop import POLL_S, TICK_S, Loop
from game.engine.memory import keep_lean
from game.engine.pacing import Pacer
from game.engine.speaker import Speaker, open_speaker
from game.engine.window import Window
from game.launch.branding import asked_branding
from game.screens.front_door import front_door
from game.storage.database import Database
from game.storage.folder import data_folder, place_of
from game.storage.matches import unfinished_match
from game.storage.saved_settings import load_preferences
from game.storage.schema import AT_HOME
from game.storage.trace import FileTrace, Trace
from game.table.announcer.announcer import Announcer
from game.table.director import Director
from game.table.language_choice import following_language_setting
from game.table.room import Room
from game.ui.art.badges import badge

if TYPE_CHECKING:
    from game.evenings.evening import Evening
    from game.evenings.home import Home
    from game.phones.service import Service

UNSEEN_FRAME_S = 0.25
# How long another thread may keep the interpreter from the loop. Python's own 5 ms is five polls.
THREAD_TURN_S = 0.0002


class App:
    """Assembles the game. Unseen, it runs on a fake clock and draws only a few frames a second."""

    def __init__(
        self,
        launch: Launch,
        *,
        unseen: bool = False,
        poll_s: float | None = None,
        speaker: Speaker | None = None,
        lamps: Lamps | None = None,
        desktop: Desktop | None = None,
    ) -> None:
        keep_lean()
        self.launch = launch
        self.clock: Clock = FakeClock() if unseen else RealClock()
        with ExitStack() as opened:
            is_replay = launch.command == "replay"
            self.folder = (place_of if is_replay else data_folder)(launch.data_dir)
            trace = FileTrace(launch.trace, self.clock) if launch.trace else Trace()
            opened.callback(trace.close)
            notices: deque[str] = deque()
            self.database = Database(self.folder, only_reads=is_replay, on_warning=notices.append)
            opened.callback(self.database.close)
            preferences = load_preferences(self.database)
            if launch.graphics:
                preferences.change("access", graphics=launch.graphics, keep=False)
            languages = Languages(self.folder)
            if launch.language:
                languages.catalogue(launch.language)  # Or says why not, before a window opens.
                preferences.change(language=launch.language, keep=False)
            graphics = preferences.settings.access.graphics
            is_lazy = unseen and launch.command in ("demo", "replay")
            self.window = Window(
                windowed=launch.windowed, graphics=graphics, icon=badge(0, 64), is_lazy=is_lazy
            )
            opened.callback(self.window.close)
            speaker = speaker or open_speaker(
                shipped("assets") / "sounds", mute=launch.mute or unseen
            )
            opened.callback(speaker.close)
            is_at_home = launch.command == "play"
            has_desktop = is_at_home and self.window.is_on_a_desktop
            desktop = desktop or (RealDesktop(self.window) if has_desktop else Desktop())
            opened.callback(desktop.close)
            # Nobody comes or goes in a replay, however its seats change.
            heard_by = Trace() if is_replay else trace
            seats = Seats(lambda event, number: heard_by.write(event, seat=number))
            seats.on_name.subscribe(
                lambda seat: heard_by.write("named", seat=seats.number(seat), name=seat.name)
            )
            self.room = Room(
                seats,
                speaker,
                trace,
                preferences,
                GameTime(),
                notices=notices,
                announcer=Announcer(launch.seed),
                languages=languages,
                desktop=desktop,
            )
            opened.enter_context(following_language_setting(self.room))
            keyboard = Keyboard(has_close_keys=preferences.settings.edition == FIRST_EDITION)
            plugboard = Plugboard(
                seats, lamps or Lamps(), lambda: preferences.settings.wirings, keyboard
            )
            opened.callback(plugboard.close)
            notices.extend(read_pad_maps(self.folder))
            self.hub = Hub(Sampler(self.clock), plugboard, seats)
            self.director = Director(self.room, self.hub, self.window)
            self._opened = opened
            self._evening: Evening | None = None
            self._phones: Service | None = None
            if is_at_home:
                self._open_to_drops()
            else:
                preferences.change(phones=False, keep=False)  # That setting is home's.
            preferences.change(branding=asked_branding(launch), keep=False)
            if not launch.opens_at_title:
                self._evening = self._begin_evening()
            self._apply_launch()
            self._open_to_phones()
            self._opened = opened.pop_all()
        pacer = Pacer(UNSEEN_FRAME_S, learns=False) if unseen else Pacer()
        poll_s = poll_s or (TICK_S if unseen else POLL_S)
        self.loop = Loop(
            self.director, self.clock, lambda: self.window.present(), pacer, launch.speed, poll_s
        )

    @property
    def evening(self) -> Evening:
        if not self._evening:
            self._evening = self._begin_evening()
        return self._evening

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._opened.close()

    def open(self) -> None:
        """Shows the first scene, once the devices that are already plugged in can be heard."""
        self.hub.plugboard.scan()
        if self._evening:
            self._evening.open()
            return
        can_continue = bool(self.database.read(lambda db: unfinished_match(db, AT_HOME)).result())
        quit = self.director.finish
        self.room.stack.show(front_door(self.room, self._home, quit, can_continue=can_continue))

    def use_usual_rules(self) -> None:
        self.room.preferences.change(house=HouseRules(), practised=GAMES, keep=False)
        self._apply_launch()

    def run(self) -> None:
        sys.setswitchinterval(THREAD_TURN_S)
        self.loop.frame()
        loader = Worker("loading")
        loader.do(_load_the_games)
        self._opened.callback(loader.close)
        self.loop.run()

    def _begin_evening(self) -> Evening:
        from game.launch.opening import begin_evening

        parts = (self.room, self.hub, self.clock, self.database)
        evening = begin_evening(self.launch, *parts, self.director.finish, self._opened)
        self.director.supervisor = evening
        return evening

    def _open_to_drops(self) -> None:
        inbox = Inbox(self.room, self.folder, self._home)
        self.director.on_drop.subscribe(inbox.add)
        self.director.on_tick.subscribe(inbox.tick)
        self._opened.callback(inbox.close)

    def _open_to_phones(self) -> None:
        launch, room = self.launch, self.room
        room.phones.asked_address = launch.phones_at or room.phones.asked_address
        if (launch.phones or launch.phones_at) and launch.command != "replay":
            room.preferences.change(phones=True, keep=False)
        self._follow_phones_setting()
        if room.phones.trouble and room.phones.asked_address:
            raise UserError(room.phones.trouble)
        room.preferences.watchers.subscribe(self._follow_phones_setting)

    def _follow_phones_setting(self) -> None:
        """Nothing of the server is even imported until phones are turned on."""
        if self.room.preferences.settings.phones and not self._phones:
            from game.phones.service import Service

            self._phones = Service(self.room, self.director, self.clock.now, self.database)
            self.director.remote = self._phones
            self._opened.callback(self._phones.close)
        if self._phones:
            self._phones.follow_settings()

    def _home(self) -> Home:
        return cast("Home", self.evening)

    def _apply_launch(self) -> None:
        change = self.room.preferences.change
        if self.launch.game:
            change(game=self.launch.game, keep=False)
        if self.launch.tie_ms is not None:
            change("house", tie_window_ms=self.launch.tie_ms, keep=False)


def _load_the_games() -> None:
    """While the title is up, so that neither it nor the first press waits for them."""
    importlib.import_module("game.launch.opening")
    gc.freeze()  # What is loaded by now stays, so a collection need not stop to walk it.
