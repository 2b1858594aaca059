"""Plugs a virtual pad into a packaged game, and taps A on it now and then.

Such a pad lives inside one process. So a trial copies this file into the download as `aiodns`,
which aiohttp looks for and can do without. No download ships with it.
"""

import time
from importlib import import_module
from threading import Thread

import pygame

A, TAPS = 0, 20


def tap() -> None:
    while not pygame.joystick.get_init():
        time.sleep(0.1)
    pad = import_module("virtual").VirtualJoystick.pad()
    for is_down in (False, True) * TAPS:
        pad.set_button(A, is_down)
        time.sleep(0.2 if is_down else 3)


if __name__ == "aiodns":
    Thread(target=tap, daemon=True).start()
    raise ImportError
