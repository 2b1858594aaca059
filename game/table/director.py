"""Runs the room: it hands the top scene its presses and ticks, and draws what can be seen."""

from collections import deque
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from time import perf_counter

import pygame

from game.config.language import N_
from game.config.message import Message, translated
from game.content.shipped import shipped
from game.controls.controller import Controller, Press
from game.controls.gestures import Mode
from game.controls.hub import Hub, Pointer
from game.controls.plugboard import Edge
from game.controls.presses import Action, Kind, Lamp
from game.controls.stepper import STEP_S, Stepper
from game.controls.twins import LAG_S
from game.core.listeners import Listeners
from game.engine.loop import IDLE_POLL_S
from game.engine.window import Window
from game.storage.text import legible
from game.table.announcer.recordings import Recordings
from game.table.announcer.voice import Voice
from game.table.remote import Remote
from game.table.room import Room, Scene
from game.table.supervisor import Supervisor
from game.ui import theme
from game.ui.banners import Notice
from game.ui.brush import Brush
from game.ui.cheers import draw_cheers
from game.ui.motion import LONG_AGO
from game.ui.opening import draw_opening
from game.ui.seats import colour_of, name_of

BATTERY_CHECK_S = 5.0
WARNING_S = 6.0
PRESSES_OF_A_COPY = 3
POLL_WHILE_DRAWING_S = 0.0005


class Director:
    def __init__(
        self, room: Room, hub: Hub, window: Window, warnings: deque[str] | None = None
    ) -> None:
        self.is_finished = False
        self.supervisor = Supervisor()
        self.remote = Remote()
        self.on_drop: Listeners[[Path]] = Listeners()
        self.on_tick: Listeners[[]] = Listeners()
        self._room = room
        self._hub = hub
        self._window = window
        self._notices = room.notices if warnings is None else warnings
        self._brush = Brush(self.poll)
        self._poll_at, self._poll_every_s = 0.0, POLL_WHILE_DRAWING_S
        self._stepper = Stepper()
        self._warning = Notice()
        self.voice = Voice(room, Recordings(shipped("assets") / "voice"))
        self._music: tuple[str, float] | None = None
        self._lamps: dict[Controller, tuple[Lamp, str]] = {}
        self._told_of_battery: set[Controller] = set()
        self._told_of_twins: set[Controller] = set()
        self._last_press: tuple[Press, Scene] | None = None
        self._battery_due = 0.0
        self._cuts = deque([LONG_AGO] * 4, maxlen=4)
        self._stage: object = None
        room.stack.watchers.subscribe(self._on_scene)
        room.preferences.watchers.subscribe(self._apply_settings)
        self._apply_settings()

    def finish(self) -> None:
        self.is_finished = True

    @property
    def canvas(self) -> Window:
        """The first release's name for what holds the last frame's `sprites`."""
        return self._window

    # What the loop calls

    @property
    def is_timing_presses(self) -> bool:
        return self._room.stack.top.times_presses

    @property
    def is_race_open(self) -> bool:
        return self._room.stack.top.is_race_open

    def listen(self) -> None:
        self.remote.listen()
        self._hub.listen(self)

    def tick(self, dt: float) -> None:
        room = self._room
        room.time.now += dt
        room.stack.top.tick(dt)
        self._step_highlights(dt)
        self.supervisor.tick(dt)
        self.remote.tick()
        self.on_tick.tell()
        self.voice.tick(dt)
        if room.stack.top.music != self._music:
            self._play_music(room.stack.top)
        self._light_lamps()
        if room.time.now >= self._battery_due:
            self._check_batteries()
            self._check_for_twins()
        if self._notices and not self._warning.is_showing(room.time.now):
            words = legible(translated(self._notices.popleft()))
            self._warning.show("⚠", words, room.time.now, WARNING_S)

    def draw(self, since_tick_s: float) -> None:
        self._poll_every_s = POLL_WHILE_DRAWING_S if self.is_timing_presses else IDLE_POLL_S
        self._poll_at = perf_counter() + self._poll_every_s
        self.describe(self._brush, since_tick_s)
        self._window.draw(self._brush.sprites, self.poll, is_race_open=self.is_race_open)
        self._window.prepare(self._brush.soon_needed)

    def describe(self, brush: Brush, since_tick_s: float) -> None:
        room = self._room
        brush.begin(room.time.now + since_tick_s, room.preferences.settings.access)
        for scene in room.stack.visible:
            scene.draw(brush)
        draw_cheers(brush, room.phones.cheers)
        self.supervisor.draw(brush)
        self.voice.draw(brush)
        draw_opening(brush, self._cuts[0], self._cuts[-1])
        self._warning.draw(brush, (theme.MIDDLE, theme.SAFE.top + 34))

    # What the hub calls

    @property
    def is_deciding(self) -> bool:
        return self._room.stack.top.is_deciding

    def mode(self, controller: Controller) -> Mode:
        scene = self._room.stack.top
        is_key = controller.hardware.has_other_uses and controller.kind is not Kind.HOST
        if is_key and scene.is_in_match and not self._room.seats.is_in_use(controller):
            return Mode.JOIN
        return scene.mode(controller)

    def raw(self, edge: Edge) -> bool:
        return self.supervisor.raw(edge) or self._room.stack.top.raw(edge)

    def press(self, press: Press) -> None:
        if self._is_said_twice(press):
            return
        self._last_press = (press, self._room.stack.top)
        self._stepper.restart(press.controller)
        is_meant = press.action is not Action.CONFIRM
        if self._room.seats.welcome_quizmaster(press.controller, is_meant=is_meant):
            self._room.speaker.play("join")
        else:
            self._hand_on(press)

    def point(self, pointer: Pointer) -> None:
        if self._room.is_closed_to_teams and not self._room.seats.quizmaster.is_on_keyboard:
            return
        pygame.mouse.set_visible(True)
        position = self._window.in_layout(pointer.position)
        self._room.stack.top.point(replace(pointer, position=position))

    def heard(self, until: float) -> None:
        scene = self._room.stack.top
        scene.heard(min(until, self.remote.heard_until()) if scene.is_deciding else until)

    def drop(self, file: Path) -> None:
        self.on_drop.tell(file)

    def close_window(self) -> None:
        if not self.supervisor.is_locked:
            self.finish()

    def _is_said_twice(self, press: Press) -> bool:
        """A pad that has got two seats must still be able to pause, and to remove one of them."""
        if not self._last_press:
            return False
        (last, its_scene), scene = self._last_press, self._room.stack.top
        return (
            (scene.is_shared or scene is not its_scene)
            and press.action is last.action
            and abs(press.when.end - last.when.end) < LAG_S
            and self._room.seats.of(press.controller) is not None
            and self._hub.twins.may_be(press.controller.hardware, last.controller.hardware)
        )

    def lose_graphics(self) -> None:
        self._window.reopen()

    def poll(self) -> None:
        """Listens to the buttons in the middle of other work, if it has not done so just now."""
        if (now := perf_counter()) >= self._poll_at:
            self._poll_at = now + self._poll_every_s
            self._hub.sampler.sample()

    def _step_highlights(self, dt: float) -> None:
        choosing = [c for c in self._hub.single_buttons if self.mode(c) is Mode.CHOOSE]
        steps = dt / (STEP_S * self._room.slowness)
        for step in self._stepper.tick(steps, choosing, self._hub.sampler.heard_until):
            self._hand_on(step)

    def _hand_on(self, press: Press) -> None:
        if not self.supervisor.press(press) and self._is_heeded(press):
            self._room.stack.top.press(press)

    def _is_heeded(self, press: Press) -> bool:
        """Anyone may back out of a menu that the quizmaster has left open."""
        quizmaster = self._room.seats.quizmaster
        if not self._room.is_closed_to_teams or quizmaster.holds(press.controller):
            return True
        return quizmaster.is_away and press.action in (Action.BACK, Action.ESCAPE)

    def _on_scene(self, scene: Scene) -> None:
        room = self._room
        room.trace.write("scene", name=scene.name)
        self._hub.forget_holds()
        self._hub.doubt_newcomers(scene.is_in_match)
        pygame.mouse.set_visible(False)
        self._stepper.restart()
        self._play_music(scene)
        backmost = room.stack.visible[0]
        if (stage := backmost.stage or backmost) != self._stage:
            if self._stage:  # The first scene is not a cut from another.
                self._cuts.append(room.time.now)
            self._stage = stage

    def _play_music(self, scene: Scene) -> None:
        self._music = scene.music
        if scene.music:
            self._room.speaker.play_music(*scene.music)

    def _apply_settings(self) -> None:
        settings = self._room.preferences.settings
        self._room.speaker.set_volumes(settings.effects_volume / 100, settings.music_volume / 100)
        self._room.speaker.set_speech_volume(settings.announcer_volume / 100)
        self._window.set_margin(settings.access.overscan_percent)
        self._window.set_graphics(settings.access.graphics)

    def _light_lamps(self) -> None:
        room, before = self._room, self._lamps
        wanted = room.preferences.settings.access.rumble
        lamp = room.stack.top.lamp
        self._lamps = {
            seat.controller: (lamp(seat), colour_of(seat))
            for seat in room.seats
            if wanted or not seat.controller.has_directions
        }
        if self._lamps != before:
            for controller in before | self._lamps:
                signal = self._lamps.get(controller, (Lamp.OFF, "black"))
                if signal != before.get(controller) and controller.hardware.is_connected:
                    controller.hardware.signal(controller.part, *signal)

    def _check_for_twins(self) -> None:
        """They may be two people with one mind, so the table decides."""
        for one, other in combinations(self._room.seats.people, 2):
            pads = (one.controller.hardware, other.controller.hardware)
            is_news = other.controller not in self._told_of_twins
            if is_news and self._hub.twins.presses_shared(*pads) >= PRESSES_OF_A_COPY:
                self._told_of_twins.add(other.controller)
                question = N_(
                    "Are {one} and {other} one pad? Remove one, in the lobby or the pause"
                )
                self._notices.append(Message(question, one=name_of(one), other=name_of(other)))

    def _check_batteries(self) -> None:
        self._battery_due = self._room.time.now + BATTERY_CHECK_S
        self._hub.plugboard.check_batteries()
        flat = [seat for seat in self._room.seats if seat.controller.hardware.has_low_battery]
        for seat in flat:
            if seat.controller not in self._told_of_battery:
                self._notices.append(Message(N_("{name}’s battery is low"), name=name_of(seat)))
        self._told_of_battery = {seat.controller for seat in flat}
