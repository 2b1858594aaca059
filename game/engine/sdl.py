"""The few things that SDL can do and pygame does not offer."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import pygame

GL_RENDERER = 0x1F01
HINTS = {
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",  # or pads go dead when the window loses focus
    "SDL_GAMECONTROLLER_USE_BUTTON_LABELS": "0",  # A is the bottom button on Nintendo pads too
    "SDL_JOYSTICK_HIDAPI_COMBINE_JOY_CONS": "0",  # two Joy-Cons are two players
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # or full screen is cropped at 150%
    "SDL_RENDER_SCALE_QUALITY": "linear",
    "SDL_NO_SIGNAL_HANDLERS": "1",  # or SIGTERM would look like the window being closed
    "SDL_VIDEO_X11_WMCLASS": "link-night",  # by this a desktop finds the window's menu entry
    "SDL_VIDEO_WAYLAND_WMCLASS": "link-night",
}


def set_hints() -> None:
    for hint, value in HINTS.items():
        os.environ.setdefault(hint, value)


@cache
def library() -> ctypes.CDLL:
    """The very SDL that pygame has loaded. Elsewhere than Windows it is found through pygame."""
    if sys.platform == "win32":
        # By its name alone, a download would load a second copy, which knows no key and no pad.
        find_loaded = ctypes.WinDLL("kernel32").GetModuleHandleW
        find_loaded.restype = ctypes.c_void_p
        sdl = ctypes.CDLL("SDL2.dll", handle=find_loaded("SDL2.dll"))
    else:
        sdl = ctypes.CDLL(pygame.base.__file__)
    for name in "SDL_JoystickFromInstanceID", "SDL_GL_GetCurrentContext", "SDL_GL_GetProcAddress":
        getattr(sdl, name).restype = ctypes.c_void_p
    for name in "SDL_JoystickGetSerial", "SDL_JoystickPath", "SDL_GetKeyName", "SDL_GetPlatform":
        getattr(sdl, name).restype = ctypes.c_char_p
    return sdl


def key_name(scancode: int) -> str:
    """What is printed on the key at this place, in the user's own layout."""
    sdl = library()
    return _text(sdl.SDL_GetKeyName(sdl.SDL_GetKeyFromScancode(scancode))) or f"Key {scancode}"


def scancode_of(key: int) -> int:
    return int(library().SDL_GetScancodeFromKey(key))


@contextmanager
def joysticks_held_still() -> Iterator[list[int]]:
    """The instance id at each index. Meanwhile no other thread can change that list."""
    sdl = library()
    sdl.SDL_LockJoysticks()
    try:
        yield [sdl.SDL_JoystickGetDeviceInstanceID(i) for i in range(sdl.SDL_NumJoysticks())]
    finally:
        sdl.SDL_UnlockJoysticks()


def joystick_serial(instance_id: int) -> str:
    return _text(library().SDL_JoystickGetSerial(_joystick(instance_id)))


def joystick_path(instance_id: int) -> str:
    return _text(library().SDL_JoystickPath(_joystick(instance_id)))


def joystick_ids(instance_id: int) -> tuple[int, int]:
    """The USB vendor and product, or zeros."""
    sdl, joystick = library(), _joystick(instance_id)
    vendor, product = sdl.SDL_JoystickGetVendor(joystick), sdl.SDL_JoystickGetProduct(joystick)
    return vendor & 0xFFFF, product & 0xFFFF


def platform_name() -> str:
    """As pads' maps spell it: Linux, Windows, Mac OS X."""
    return _text(library().SDL_GetPlatform())


def add_controller_map(line: str) -> bool:
    return bool(library().SDL_GameControllerAddMapping(line.encode()) >= 0)


def set_hint(name: str, value: str) -> None:
    """Unless the environment sets it."""
    library().SDL_SetHint(name.encode(), value.encode())


def open_folder(folder: Path) -> bool:
    """In the system's file manager. Windows takes a plain path, and macOS only a URL."""
    address = str(folder) if sys.platform == "win32" else folder.as_uri()
    return bool(library().SDL_OpenURL(address.encode(errors="replace")) == 0)


def opengl_renderer() -> str:
    """What the current OpenGL context runs on, or nothing if there is none."""
    sdl = library()
    if not sdl.SDL_GL_GetCurrentContext():
        return ""
    get_string = ctypes.CFUNCTYPE(ctypes.c_char_p, ctypes.c_uint)
    return _text(get_string(sdl.SDL_GL_GetProcAddress(b"glGetString"))(GL_RENDERER))


def _joystick(instance_id: int) -> ctypes.c_void_p:
    return ctypes.c_void_p(library().SDL_JoystickFromInstanceID(instance_id))


def _text(raw: bytes | None) -> str:
    return (raw or b"").decode(errors="replace")
