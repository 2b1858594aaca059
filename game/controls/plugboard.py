"""The devices that are plugged in, and the edges that SDL's events mean for them."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass

import pygame
from pygame._sdl2 import controller as sdl_controller

from game.controls.analogue import Edges
from game.controls.device import Device, Keyboard, Mouse
from game.controls.joysticks import BuzzSet, Joystick, open_joystick
from game.controls.lamps import Lamps
from game.controls.presses import Interval
from game.controls.sampler import Poll
from game.controls.seats import Seats
from game.controls.wiring import Wiring

SETTLE_S = 0.015
WHEEL = (4, 5)


@dataclass(frozen=True)
class Edge:
    device: Device
    source: str
    is_down: bool
    when: Interval
    typed: str = ""


class Plugboard:
    def __init__(
        self, seats: Seats, lamps: Lamps, saved: Callable[[], Mapping[str, Wiring]]
    ) -> None:
        self.keyboard, self.mouse = Keyboard(), Mouse()
        self._seats = seats
        self._lamps = lamps
        self._saved = saved
        self._joysticks: dict[int, Joystick] = {}
        self._settling: dict[Joystick, float] = {}
        pygame.joystick.init()
        sdl_controller.init()
        self.rewire()

    @property
    def devices(self) -> list[Device]:
        return [*self._joysticks.values(), self.keyboard, self.mouse]

    def rewire(self) -> None:
        for device in self.devices:
            device.wire(self._saved().get(device.model))
        self._seats.notice_unplugged()

    def scan(self, now: float) -> None:
        """Opens what is new. SDL's word of it may come twice, or name an index that has moved."""
        for index in range(pygame.joystick.get_count()):
            with suppress(pygame.error):  # It has gone again, or may not be opened.
                joystick = pygame.joystick.Joystick(index)
                if joystick.get_instance_id() in self._joysticks:
                    continue
                if device := open_joystick(joystick, index, self._lamps):
                    self._plug_in(device, now)

    def settle(self, heard_until: float) -> None:
        for device, opened_at in list(self._settling.items()):
            if heard_until - opened_at > SETTLE_S:
                del self._settling[device]
                device.settle()

    def check_batteries(self) -> None:
        for device in self._joysticks.values():
            device.check_battery()

    def edges(self, poll: Poll) -> Iterator[Edge]:
        touched: dict[Joystick, None] = {}
        for event in poll.events:
            if event.type in (pygame.KEYDOWN, pygame.KEYUP):
                edges = [(f"key:{event.scancode}", event.type == pygame.KEYDOWN)]
                yield from self._changes(self.keyboard, edges, poll, getattr(event, "unicode", ""))
            elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                edges = [(f"mouse:{event.button}", event.type == pygame.MOUSEBUTTONDOWN)]
                yield from self._changes(self.mouse, edges * (event.button not in WHEEL), poll)
            elif event.type in (pygame.JOYDEVICEADDED, pygame.CONTROLLERDEVICEADDED):
                self.scan(poll.when.end)
            elif event.type == pygame.JOYDEVICEREMOVED:
                self._unplug(event.instance_id)
            elif device := self._joysticks.get(getattr(event, "instance_id", -1)):
                touched[device] = None
                edges = device.edges(event)
                yield from self._changes(device, edges * device.is_settled, poll)
        for device in touched:
            if device.is_connected:
                yield from self._changes(device, device.edges_after_poll(), poll)

    def close(self) -> None:
        for device in self._joysticks.values():
            device.close()
            if isinstance(device, BuzzSet):
                device.lamps.wait_until_closed()

    def _changes(self, device: Device, edges: Edges, poll: Poll, typed: str = "") -> Iterator[Edge]:
        """Drops what is no change: a key's repeat, or the release of a press that never counted."""
        for source, is_down in edges:
            if is_down != (source in device.inputs_down):
                device.inputs_down ^= {source}
                yield Edge(device, source, is_down, poll.when, typed)

    def _plug_in(self, device: Joystick, now: float) -> None:
        self._joysticks[device.instance_id] = device
        self._settling[device] = now
        device.wire(self._saved().get(device.model))
        # A spare button becomes a controller only when pressed, unless a seat is waiting for it.
        for seat in self._seats.absent:
            if seat.controller.hardware.identity == device.identity:
                for source in seat.controller.labels.values():
                    device.route(source)
        for controller in device.controllers:
            self._seats.welcome(controller)

    def _unplug(self, instance_id: int) -> None:
        if device := self._joysticks.pop(instance_id, None):
            self._settling.pop(device, None)
            device.close()
            self._seats.notice_unplugged()
