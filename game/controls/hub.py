"""The one door through which every press reaches a scene: from hardware, from bots, from tests."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol

import pygame

from game.controls.controller import Controller, Press
from game.controls.echoes import EchoFilter
from game.controls.plugboard import Edge, Plugboard
from game.controls.presses import Action, Button, Interval, Mode
from game.controls.sampler import Poll, Sampler
from game.controls.seats import Seats

BOT_EVENT = pygame.USEREVENT
LEFT_CLICK = "mouse:1"


@dataclass(frozen=True)
class Pointer:
    position: tuple[int, int]
    # The left button, on a click. The lobby can seat it.
    clicked: Controller | None = None
    wheel: int = 0


class Receiver(Protocol):
    def mode(self, controller: Controller) -> Mode: ...

    def raw(self, edge: Edge) -> bool:
        """Sees every input before it is given a meaning, and says whether it has used it up."""

    def press(self, press: Press) -> None: ...

    def point(self, pointer: Pointer) -> None: ...

    def heard(self, until: float) -> None:
        """Every press made before this moment has been delivered."""

    def close_window(self) -> None: ...


class Hub:
    def __init__(self, sampler: Sampler, plugboard: Plugboard, seats: Seats) -> None:
        self.sampler = sampler
        self.plugboard = plugboard
        self._seats = seats
        self._echoes = EchoFilter(self._is_seated)
        self._down: dict[Controller, None] = {}
        self._pointer_at = (0, 0)

    def listen(self, receiver: Receiver) -> None:
        self.sampler.sample()
        while self.sampler.polls:
            self._deliver(self.sampler.polls.popleft(), receiver)
        now = self.sampler.heard_until
        self.plugboard.settle(now)
        for edge in self._echoes.due(now):
            self._edge(edge, receiver)
        for controller in tuple(self._down):
            if controller.is_connected:
                self._hand_on(controller.due(now), receiver)
            if not controller.is_down or not controller.is_connected:
                del self._down[controller]
        receiver.heard(now)

    def forget_holds(self) -> None:
        for controller in self._down:
            controller.forget_holds()

    def _deliver(self, poll: Poll, receiver: Receiver) -> None:
        for event in poll.events:
            if event.type == pygame.QUIT:
                receiver.close_window()
            elif event.type == pygame.MOUSEWHEEL:
                receiver.point(Pointer(self._pointer_at, wheel=event.y))
            elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
                self._pointer_at = event.pos
                receiver.point(Pointer(event.pos))
            elif event.type == BOT_EVENT and hasattr(event, "bot"):
                self._bot_event(event, poll.when, receiver)
        for edge in self.plugboard.edges(poll):
            if self._echoes.passes_now(edge):
                self._edge(edge, receiver)

    def _bot_event(self, event: pygame.Event, when: Interval, receiver: Receiver) -> None:
        if isinstance(event.does, Button):
            self._button(event.bot, event.does, True, when, receiver)
            self._button(event.bot, event.does, False, when, receiver)
        else:
            receiver.press(Press(event.bot, Action.TYPE, when, text=event.does))

    def _edge(self, edge: Edge, receiver: Receiver) -> None:
        is_used_up = receiver.raw(edge) and edge.is_down
        route = edge.device.route(edge.source)
        host = self.plugboard.keyboard.host
        if is_used_up or not edge.device.is_connected:
            return
        if edge.is_down and _is_typing(edge) and receiver.mode(host) is Mode.TYPE:
            receiver.press(Press(host, Action.TYPE, edge.when, text=edge.typed))
        elif route and edge.is_down and edge.source == LEFT_CLICK and not self._is_seated(edge):
            receiver.point(Pointer(self._pointer_at, clicked=route[0]))
        elif route:
            self._button(*route, edge.is_down, edge.when, receiver)

    def _button(
        self, controller: Controller, button: Button, is_down: bool, when: Interval, to: Receiver
    ) -> None:
        if is_down:
            self._down[controller] = None
            self._hand_on(controller.down(button, when, to.mode(controller)), to)
        else:
            controller.up(button, when)

    def _hand_on(self, presses: Iterable[Press], receiver: Receiver) -> None:
        for press in presses:
            receiver.press(press)

    def _is_seated(self, edge: Edge) -> bool:
        route = edge.device.route(edge.source)
        return route is not None and self._seats.of(route[0]) is not None


def _is_typing(edge: Edge) -> bool:
    return edge.typed.isalnum() or (len(edge.typed) == 1 and edge.typed in "-'\b")
