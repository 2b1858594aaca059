"""SDL's events, including those that pygame cannot read."""

import ctypes
import os
from typing import ClassVar

import pygame

from game.engine import sdl

TAKE = 2  # SDL_GETEVENT


class DropEvent(ctypes.Structure):
    """SDL_DropEvent, with room for any other event."""

    _fields_: ClassVar = [
        ("type", ctypes.c_uint32),
        ("timestamp", ctypes.c_uint32),
        ("file", ctypes.c_void_p),
        ("rest", ctypes.c_char * 48),
    ]


def new_events() -> list[pygame.Event]:
    """Drops are taken out first. At one that is not UTF-8, pygame fails and loses every press."""
    pygame.event.pump()
    library, drops = sdl.library(), []
    while library.SDL_HasEvents(pygame.DROPFILE, pygame.DROPTEXT):
        drop = DropEvent()
        library.SDL_PeepEvents(ctypes.byref(drop), 1, TAKE, pygame.DROPFILE, pygame.DROPTEXT)
        if drop.type == pygame.DROPFILE:
            drops.append(pygame.Event(drop.type, file=os.fsdecode(ctypes.string_at(drop.file))))
        library.SDL_free(ctypes.c_void_p(drop.file))
    return pygame.event.get(pump=False) + drops
