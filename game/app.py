"""The one place where the parts meet."""

import gc
import itertools
import secrets
import sys
from contextlib import ExitStack
from typing import Self

import pygame

from game.arguments import GAMES, Launch
from game.controls.hub import Hub
from game.controls.lamps import Lamps
from game.controls.pad_maps import read_pad_maps
from game.controls.plugboard import SETTLE_S, Plugboard
from game.controls.sampler import Sampler
from game.controls.seats import Seats
from game.director import Director
from game.engine.clock import Clock, FakeClock, GameTime, RealClock
from game.engine.loop import POLL_S, TICK_S, Loop
from game.engine.pacing import Pacer
from game.engine.speaker import Speaker, open_speaker
from game.engine.window import Window
from game.house_rules import HouseRules
from game.linkcity.box import chosen_files
from game.screens.evening import Evening
from game.screens.formats import all_formats
from game.screens.lobby_bots import seat_bots
from game.shipped import shipped
from game.storage.database import Database
from game.storage.folder import data_folder
from game.storage.saved_settings import load_preferences
from game.table.room import Room
from game.trace import FileTrace, Trace
from game.ui.badges import badge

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
    ) -> None:
        self.launch = launch
        self.clock: Clock = FakeClock() if unseen else RealClock()
        with ExitStack() as opened:
            self.folder = data_folder(launch.data_dir)
            trace = FileTrace(launch.trace, self.clock) if launch.trace else Trace()
            opened.callback(trace.close)
            self.database = Database(self.folder)
            opened.callback(self.database.close)
            preferences = load_preferences(self.database)
            self.window = Window(
                windowed=launch.windowed,
                margin_percent=preferences.settings.access.overscan_percent,
            )
            pygame.display.set_icon(badge(0, 64))
            speaker = speaker or open_speaker(
                shipped("assets") / "sounds", mute=launch.mute or unseen
            )
            seats = Seats(lambda event, number: trace.write(event, seat=number))
            self.room = Room(seats, speaker, trace, preferences, GameTime())
            plugboard = Plugboard(seats, lamps or Lamps(), lambda: preferences.settings.wirings)
            opened.callback(plugboard.close)
            self.database.warnings.extend(read_pad_maps(self.folder))
            formats = all_formats(self.folder)
            for box in {box for format in formats.values() for box in format.boxes}:
                opened.callback(box.close)
            self._apply_launch()
            self._opened = opened.pop_all()
        self.hub = Hub(Sampler(self.clock), plugboard, seats)
        self.director = Director(self.room, self.hub, self.window, self.database.warnings)
        pacer = Pacer(UNSEEN_FRAME_S, learns=False) if unseen else Pacer()
        poll_s = poll_s or (TICK_S if unseen else POLL_S)
        self.loop = Loop(
            self.director, self.clock, self.window.present, pacer, launch.speed, poll_s
        )
        seed = secrets.randbits(48) if launch.seed is None else launch.seed
        self.evening = Evening(
            self.room, self.hub, formats, itertools.count(seed), self.director.finish
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._opened.close()

    def open(self) -> None:
        """Shows the first scene, once the devices that are already plugged in can be heard."""
        plugboard = self.hub.plugboard
        plugboard.scan(self.clock.now() - 2 * SETTLE_S)
        self.hub.sampler.sample()
        self.hub.sampler.polls.clear()
        plugboard.settle(self.clock.now())
        if self.launch.command == "controllers":
            self.evening.show_controllers()
        elif self.launch.game:
            self.evening.show_lobby()
        else:
            self.evening.show_title()
        seat_bots(self.room.seats, self.launch.bots or 0)

    def use_usual_rules(self) -> None:
        self.room.preferences.change(house=HouseRules(), practised=GAMES, keep=False)
        self._apply_launch()

    def run(self) -> None:
        sys.setswitchinterval(THREAD_TURN_S)
        gc.freeze()  # What is loaded by now stays, so a collection need not stop to walk it.
        self.loop.run()

    def _apply_launch(self) -> None:
        change = self.room.preferences.change
        if self.launch.game:
            change(game=self.launch.game, keep=False)
        change(**chosen_files(self.launch.level, self.launch.places, self.folder), keep=False)
        if self.launch.tie_ms is not None:
            change("house", tie_window_ms=self.launch.tie_ms, keep=False)
