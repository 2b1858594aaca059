"""The lock on the operator's menu."""

import math
import secrets
from collections.abc import Callable
from functools import partial
from string import digits

import pygame
from pygame import Rect

from game.config.language import _, pgettext
from game.controls.controller import Press
from game.controls.plugboard import Edge
from game.controls.presses import Action
from game.engine.clock import Clock
from game.kiosk.settings import KioskSettings
from game.table.menu_scene import MenuScene
from game.table.room import Room
from game.ui import theme
from game.ui.art import shapes
from game.ui.art.badges import token
from game.ui.brush import Brush
from game.ui.layout import columns
from game.ui.menu import Item
from game.ui.motion import LONG_AGO, shake

DOTS = Rect(theme.SAFE.x, 470, theme.SAFE.w, 140)
KEYS = Rect(theme.SAFE.x, 770, theme.SAFE.w, 116)
LONGEST_WAIT_S = 300
DIGIT_KEYS = {
    f"key:{getattr(pygame, f'KSCAN_{pad}{digit}')}": digit
    for digit in digits
    for pad in ("", "KP_")
}


class Lock:
    """Each wrong PIN doubles the wait for the next try, and pulling the plug does not undo that."""

    def __init__(self, settings: KioskSettings, clock: Clock) -> None:
        self.length = len(settings.pin)
        self._settings = settings
        self._clock = clock
        self._failed_at = clock.now()

    @property
    def wait_s(self) -> float:
        wrong = self._settings.memory.wrong_pins
        wait_s = min(2 ** min(wrong, 16), LONGEST_WAIT_S) if wrong else 0
        return max(0.0, self._failed_at + wait_s - self._clock.now())

    def opens_to(self, pin: str) -> bool:
        is_right = secrets.compare_digest(pin, self._settings.pin)
        self._settings.remember(wrong_pins=0 if is_right else self._settings.memory.wrong_pins + 1)
        self._failed_at = self._clock.now()
        return is_right


class PinPad(MenuScene):
    """It starts on the way out, so that a stranger who stumbles in presses once and is back."""

    name = "pin"

    def __init__(self, room: Room, lock: Lock, then: Callable[["PinPad"], None]) -> None:
        super().__init__(room, KEYS, across=True)
        self._lock = lock
        self._then = then
        self._entered = ""
        self._refused_at = LONG_AGO

    def items(self) -> list[Item]:
        keys = (Item(digit, partial(self._enter, digit)) for digit in digits[1:] + "0")
        return [
            Item(_("Exit"), self.room.stack.pop),
            *keys,
            Item(pgettext("a digit", "Undo"), self._undo),
        ]

    def raw(self, edge: Edge) -> bool:
        if edge.is_down and edge.source in DIGIT_KEYS:
            self.room.speaker.play("type")
            self._enter(DIGIT_KEYS[edge.source])
        return edge.source in DIGIT_KEYS

    def press(self, press: Press) -> None:
        if press.action is Action.BACK and self._entered:
            self.room.speaker.play("back")
            self._undo()
        else:
            super().press(press)

    def draw(self, brush: Brush) -> None:
        brush.backdrop()
        brush.put(token("🔒", 190), (theme.MIDDLE, 180 + 5 * brush.sway(3)))
        brush.text(_("Operator’s PIN"), (theme.MIDDLE, 360), theme.HEADLINE, theme.CALL)
        wait_s = math.ceil(self._lock.wait_s)
        jolt = round(24 * shake(brush.progress(self._refused_at, theme.SLOW_S)))
        for number, box in enumerate(columns(DOTS.move(jolt, 0), self._lock.length, 112, 20)):
            is_next = number == len(self._entered)
            brush.panel(box, theme.RAISED, theme.BAD if wait_s else theme.CALL * is_next)
            if number < len(self._entered):
                brush.put(shapes.disc(48, theme.PAPER), box.center)
        if wait_s:
            words, ink = _("Wrong PIN. Try again in {seconds} s", seconds=wait_s), theme.BAD
        else:
            words, ink = _("Here to play? Choose Exit"), theme.QUIET
        brush.text(words, (theme.MIDDLE, 690), 40, ink)
        self.draw_menu(brush)

    def _undo(self) -> None:
        self._entered = self._entered[:-1]

    def _enter(self, digit: str) -> None:
        if self._lock.wait_s:
            self.room.speaker.play("denied")
            return
        self._entered += digit
        if len(self._entered) < self._lock.length:
            return
        entered, self._entered = self._entered, ""
        if self._lock.opens_to(entered):
            self._then(self)
        else:
            self._refused_at = self.room.time.now
            self.room.speaker.play("denied")
