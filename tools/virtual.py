"""SDL's virtual joysticks. The game gets real SDL events from them, with no hardware."""

import ctypes
import io
import os
from concurrent.futures import Future
from pathlib import Path
from typing import Any, Self

import pygame

from game.controls.joysticks import PAD_BUTTONS
from game.controls.lamps import Lamps
from game.engine import sdl
from game.engine.desktop import Desktop
from game.engine.events import DropEvent

UNKNOWN, GAME_CONTROLLER = 0, 1


class _Description(ctypes.Structure):
    """SDL_VirtualJoystickDesc."""

    _fields_ = (
        *((name, ctypes.c_uint16) for name in ("version", "type", "axes", "buttons", "hats")),
        *((name, ctypes.c_uint16) for name in ("vendor", "product", "padding")),
        ("button_mask", ctypes.c_uint32),
        ("axis_mask", ctypes.c_uint32),
        ("name", ctypes.c_char_p),
        ("userdata", ctypes.c_void_p),
        *((name, ctypes.c_void_p) for name in ("update", "set_player", "rumble", "triggers")),
        *((name, ctypes.c_void_p) for name in ("set_led", "send_effect")),
    )


_Rumble = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16, ctypes.c_uint16)
_Light = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, *[ctypes.c_uint8] * 3)


class VirtualJoystick:
    """Its buttons, axes and hats may be set from any thread."""

    def __init__(
        self,
        name: str,
        ids: tuple[int, int] = (0, 0),
        *,
        buttons: int,
        axes: int = 2,
        hats: int = 0,
        kind: int = UNKNOWN,
    ) -> None:
        self.rumbles: list[tuple[int, int]] = []
        self.light = (0, 0, 0)
        self._sdl = sdl.library()
        self._sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self._on_rumble = _Rumble(self._note_rumble)
        self._description = _Description(1, kind, axes, buttons, hats, *ids, name=name.encode())
        self._description.rumble = ctypes.cast(self._on_rumble, ctypes.c_void_p)
        self._on_light = _Light(self._note_light)
        self._description.set_led = ctypes.cast(self._on_light, ctypes.c_void_p)
        self._joystick: ctypes.c_void_p | None = None
        self.plug_in()

    @classmethod
    def pad(cls, name: str = "Virtual pad", ids: tuple[int, int] = (0, 0)) -> Self:
        return cls(name, ids, buttons=len(PAD_BUTTONS), axes=6, kind=GAME_CONTROLLER)

    @classmethod
    def buzz_set(cls, *, wireless: bool = False) -> Self:
        if wireless:
            return cls("Wbuzz", (0x054C, 0x1000), buttons=20)
        return cls("Logitech Buzz(tm) Controller V1", (0x054C, 0x0002), buttons=20)

    @classmethod
    def encoder(cls) -> Self:
        name = "DragonRise Inc. Generic USB Joystick"
        return cls(name, (0x0079, 0x0006), buttons=12, axes=5, hats=1)

    @property
    def is_plugged_in(self) -> bool:
        return self._joystick is not None

    def plug_in(self) -> None:
        index = self._sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(self._description))
        if index < 0:
            raise OSError("SDL could not attach a virtual joystick")
        self._joystick = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(index))
        self.instance_id: int = self._sdl.SDL_JoystickInstanceID(self._joystick)

    def unplug(self) -> None:
        if self._joystick is None:
            return
        for index in range(self._sdl.SDL_NumJoysticks()):
            if self._sdl.SDL_JoystickGetDeviceInstanceID(index) == self.instance_id:
                self._sdl.SDL_JoystickDetachVirtual(index)
                break
        self._sdl.SDL_JoystickClose(self._joystick)
        self._joystick = None

    def set_button(self, button: int, is_down: bool) -> None:
        if self._joystick:
            self._sdl.SDL_JoystickSetVirtualButton(self._joystick, button, int(is_down))

    def set_axis(self, axis: int, value: float) -> None:
        if self._joystick:
            self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, axis, round(value * 32767))

    def set_hat(self, hat: int, value: int) -> None:
        if self._joystick:
            self._sdl.SDL_JoystickSetVirtualHat(self._joystick, hat, value)

    def _note_light(self, _: int, red: int, green: int, blue: int) -> int:
        self.light = (red, green, blue)
        return 0

    def _note_rumble(self, _: int, low: int, high: int) -> int:
        self.rumbles.append((low, high))
        return 0


class VirtualLamps(Lamps):
    """They always answer, so that no screen depends on what is plugged into this machine."""

    def open(self, joystick_path: str, own_ids: tuple[int, int]) -> tuple[Any, bytes]:
        return io.BytesIO(), b""


class VirtualDesktop(Desktop):
    """It remembers the folders that it was asked to show."""

    def __init__(self) -> None:
        self.shown: list[Path] = []
        self.is_uncovered = False

    def show_folder(self, folder: Path, inner: list[str]) -> Future[bool]:
        self.shown.append(folder)
        self.is_uncovered = True
        answer: Future[bool] = Future()
        answer.set_result(True)
        return answer

    def cover(self) -> None:
        self.is_uncovered = False


def drop_on_the_window(dropped: Path | bytes) -> None:
    """A file, or some text, as SDL's own drivers report it."""
    library = sdl.library()
    library.SDL_strdup.restype = ctypes.c_void_p
    kind = pygame.DROPFILE if isinstance(dropped, Path) else pygame.DROPTEXT
    event = DropEvent(kind, 0, library.SDL_strdup(os.fsencode(dropped)))
    library.SDL_PushEvent(ctypes.byref(event))
