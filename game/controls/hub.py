"""The one door through which every press reaches a scene: from hardware, from bots, from tests."""

from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import pygame

from game.controls.clicks import Clicks
from game.controls.controller import DEBOUNCE_S, STUCK_AFTER_S, Controller, Press
from game.controls.echoes import EchoFilter
from game.controls.gestures import Mode
from game.controls.keys import JOINERS, composed, written_without_keys
from game.controls.plugboard import Edge, Plugboard
from game.controls.presses import Action, Button, Interval
from game.controls.sampler import Poll, Sampler
from game.controls.seats import Seats
from game.controls.shortcuts import is_shortcut
from game.controls.twins import Twins

BOT_EVENT = pygame.USEREVENT
LEFT_CLICK = "mouse:1"
TYPING_CHECK_S = 0.03
# A press is acted on at once. What comes of time passing is looked at this often.
WHILE_HELD_S, WHILE_IDLE_S = 0.004, 0.016


@dataclass(frozen=True)
class Pointer:
    position: tuple[int, int]
    # The left button, on a click. The lobby can seat it.
    clicked: Controller | None = None
    wheel: int = 0


class Receiver(Protocol):
    @property
    def is_deciding(self) -> bool:
        """Whether a race waits for its tie window to pass, and so needs `heard` at every poll."""

    @property
    def is_race_open(self) -> bool:
        """As this turns true, `heard` is called at once, which tells when the race opened."""

    def mode(self, controller: Controller) -> Mode: ...

    def raw(self, edge: Edge) -> bool:
        """Sees every input before it is given a meaning, and says whether it has used it up."""

    def press(self, press: Press) -> None: ...

    def point(self, pointer: Pointer) -> None: ...

    def heard(self, until: float) -> None:
        """Every press made before this moment has been delivered."""

    def close_window(self) -> None: ...

    def lose_graphics(self) -> None: ...

    def drop(self, file: Path) -> None: ...


class Hub:
    def __init__(self, sampler: Sampler, plugboard: Plugboard, seats: Seats) -> None:
        self.sampler = sampler
        self.plugboard = plugboard
        # Whoever pressed last. With one button and no seat, they still need a menu to step.
        self._in_hand: Controller | None = None
        self._seats = seats
        self.twins = Twins(lambda: plugboard.devices)
        self._echoes = EchoFilter(
            self._is_seated, self.twins, lambda: (seat.controller.hardware for seat in seats)
        )
        self._clicks = Clicks()
        self._down: dict[Controller, None] = {}
        # A long hold from outside the ring counts once it is let go, since it may be a jam.
        self._long_holds: dict[Controller, Press] = {}
        self._pointer_at = (0, 0)
        self._typing_checked_at = self._upkeep_at = 0.0
        self._was_race_open = False

    @property
    def single_buttons(self) -> list[Controller]:
        """The one-button controllers for which a highlight may step."""
        held = [seat.controller for seat in self._seats]
        if self._in_hand and self._in_hand not in held:
            held.append(self._in_hand)
        return [c for c in held if c.has_one_button and c.is_connected]

    def listen(self, receiver: Receiver) -> None:
        sampler = self.sampler
        sampler.sample()
        is_open = receiver.is_race_open
        is_due = sampler.heard_until >= self._upkeep_at or is_open != self._was_race_open
        self._was_race_open = is_open
        if sampler.polls or is_due or receiver.is_deciding:
            self._act(receiver)

    def _act(self, receiver: Receiver) -> None:
        sampler, plugboard = self.sampler, self.plugboard
        while sampler.polls:
            self._deliver(sampler.polls.popleft(), receiver)
        now = sampler.heard_until
        plugboard.settle(now)
        if self._echoes.waiting:
            for edge in self._echoes.due(now):
                self._edge(edge, receiver)
        self.twins.judge(now)
        if self._down:
            self._follow_holds(now, receiver)
        if now - self._typing_checked_at > TYPING_CHECK_S:
            self._typing_checked_at = now
            plugboard.keyboard.compose(self._is_typing(receiver))
        receiver.heard(now)
        rest_s = WHILE_HELD_S if self._down or self._echoes.waiting else WHILE_IDLE_S
        self._upkeep_at = now + rest_s

    def doubt_newcomers(self, is_wanted: bool) -> None:
        self._echoes.is_wary = is_wanted

    def forget_holds(self) -> None:
        self._long_holds.clear()
        for controller in self._down:
            controller.forget_holds()

    def _deliver(self, poll: Poll, receiver: Receiver) -> None:
        for edge in self.plugboard.edges(poll):
            if self._echoes.passes_now(edge):
                self._edge(edge, receiver)
        for event in poll.events:
            if event.type == pygame.QUIT:
                receiver.close_window()
            elif event.type == pygame.RENDER_DEVICE_RESET:
                receiver.lose_graphics()
            elif event.type == pygame.DROPFILE:
                receiver.drop(Path(event.file))
            elif event.type == pygame.MOUSEWHEEL:
                receiver.point(Pointer(self._pointer_at, wheel=event.y))
            elif event.type == pygame.MOUSEMOTION:
                self._pointer_at = event.pos
                # A window that opens under a resting mouse is told of a motion of nothing.
                if getattr(event, "rel", None) != (0, 0):
                    receiver.point(Pointer(event.pos))
            elif event.type == pygame.WINDOWFOCUSLOST:
                # SDL lets go of every key, and the Alt of Alt+Tab would be a tap.
                for controller in self.plugboard.keyboard.controllers:
                    controller.forget_holds()
            elif event.type == BOT_EVENT and hasattr(event, "bot"):
                self._bot_event(event, poll.when, receiver)
        if written := written_without_keys(poll.events):
            is_any_text = self._host_mode(receiver) is Mode.WRITE
            for letters in written if is_any_text else composed(poll.events):
                if self._is_typing(receiver):
                    self._type(letters, poll.when, receiver)

    def _bot_event(self, event: pygame.Event, when: Interval, receiver: Receiver) -> None:
        if isinstance(event.does, Button):
            self._push(event.bot, event.does, when, receiver)
            event.bot.up(event.does, when)
            # A bot's contacts do not bounce, and at `--speed` its taps come quicker than that.
            self._catch_up(event.bot, when.end + DEBOUNCE_S, receiver)
        else:
            receiver.press(Press(event.bot, Action.TYPE, when, text=event.does))

    def _edge(self, edge: Edge, receiver: Receiver) -> None:
        if edge.is_down and self._is_stray(edge, receiver):
            return
        if edge.is_down and (route := edge.device.route(edge.source)):
            self._in_hand = route.controller
        is_used_up = receiver.raw(edge)
        if not edge.is_down:
            if route := edge.device.pressed.pop(edge.source, None):
                route.controller.up(route.button, edge.when)
            elif edge.source == LEFT_CLICK:
                self._clicks.let_go(edge)
        elif edge.device.is_connected and not is_used_up and not self._is_text(edge, receiver):
            self._route_press(edge, receiver)

    def _is_stray(self, edge: Edge, receiver: Receiver) -> bool:
        if edge.source == LEFT_CLICK:
            return self._clicks.is_bounce(edge)
        keyboard = self.plugboard.keyboard
        # AltGr types letters.
        is_button = edge.device is keyboard and not self._text_of(edge, receiver)
        return is_button and is_shortcut(edge.source, keyboard, self._seats)

    def _route_press(self, edge: Edge, receiver: Receiver) -> None:
        route = edge.device.route(edge.source)
        if route and edge.source == LEFT_CLICK and not self._is_seated(edge):
            self._pointer_at = edge.position
            receiver.point(Pointer(edge.position, clicked=route.controller))
        elif route:
            edge.device.pressed[edge.source] = route
            self._push(*route, edge.when, receiver)

    def _is_text(self, edge: Edge, receiver: Receiver) -> bool:
        """While a word is typed, letters are only letters, and Shift and its like are nothing."""
        if edge.device is not self.plugboard.keyboard or not self._is_typing(receiver):
            return False
        is_seated, route = self._is_seated(edge), edge.device.route(edge.source)
        is_button = edge.typed in JOINERS and is_seated and self._host_mode(receiver) is Mode.TYPE
        if (text := self._text_of(edge, receiver)) and not is_button:
            self._type(text, edge.when, receiver)
            return True
        return route is not None and route.button is Button.ONLY and not is_seated

    def _type(self, text: str, when: Interval, receiver: Receiver) -> None:
        receiver.press(Press(self.plugboard.keyboard.host, Action.TYPE, when, text=text))

    def _push(self, controller: Controller, button: Button, when: Interval, to: Receiver) -> None:
        self._catch_up(controller, when.end, to)
        self._down[controller] = None
        if press := controller.down(button, when, to.mode(controller)):
            to.press(press)

    def _follow_holds(self, now: float, receiver: Receiver) -> None:
        for controller in tuple(self._down):
            if controller.is_connected:
                self._catch_up(controller, now, receiver)
            if not controller.is_down or not controller.is_connected:
                del self._down[controller]
                press = self._long_holds.pop(controller, None)
                if press and controller.is_connected and now - press.when.end < STUCK_AFTER_S:
                    receiver.press(press)

    def _catch_up(self, controller: Controller, now: float, receiver: Receiver) -> None:
        for press in controller.due(now):
            # A tap that began before the race would beat every honest buzz, being older.
            if press.action is Action.CONFIRM and receiver.mode(controller) is Mode.RACE:
                continue
            if press.action is Action.START and not self._seats.of(controller):
                self._long_holds[controller] = press
            else:
                receiver.press(press)

    def _is_typing(self, receiver: Receiver) -> bool:
        return self._host_mode(receiver) in (Mode.TYPE, Mode.WRITE)

    def _text_of(self, edge: Edge, receiver: Receiver) -> str:
        if not (edge.typed or edge.written):
            return ""
        return {Mode.TYPE: edge.typed, Mode.WRITE: edge.written}.get(self._host_mode(receiver), "")

    def _host_mode(self, receiver: Receiver) -> Mode:
        return receiver.mode(self.plugboard.keyboard.host)

    def _is_seated(self, edge: Edge) -> bool:
        route = edge.device.route(edge.source)
        return route is not None and self._seats.is_in_use(route.controller)
