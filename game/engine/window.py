"""The window. Scenes draw at 1920×1080, and SDL's renderer scales that to the screen."""

import os
import sys
import warnings

import pygame

from game.engine import sdl
from game.errors import UserError

SIZE = (1920, 1080)
UNSEEN_DRIVERS = ("dummy", "offscreen")


def start_video(*, needs_display: bool) -> bool:
    """Starts SDL's video, and says whether anyone can see it."""
    sdl.set_hints()
    if asked_for := os.environ.get("SDL_VIDEODRIVER"):
        trouble = _try_driver(asked_for)
    else:
        trouble = _try_driver(_worth_trying())
        if not trouble and pygame.display.get_driver() in UNSEEN_DRIVERS:
            trouble = "none was found"  # SDL falls back to no screen without a word.
    if trouble and needs_display:
        raise UserError(f"there is no display ({trouble}). `link-night demo` plays without one.")
    if trouble:
        pygame.display.quit()
        _try_driver("dummy")
    return pygame.display.get_driver() not in UNSEEN_DRIVERS


def _worth_trying() -> str:
    """SDL's own choice, except where its Wayland driver would only print an error."""
    has_wayland = {"XDG_RUNTIME_DIR", "WAYLAND_DISPLAY"} & os.environ.keys()
    return "x11,kmsdrm,dummy" if sys.platform == "linux" and not has_wayland else ""


def _try_driver(names: str) -> str:
    if names:
        os.environ["SDL_VIDEODRIVER"] = names
    try:
        pygame.display.init()
    except pygame.error as error:
        return str(error)
    return ""


class Window:
    def __init__(self, *, windowed: bool, margin_percent: int = 0) -> None:
        self._windowed = windowed
        pygame.display.set_caption("Link Night")
        pygame.key.stop_text_input()  # or a held key opens the system's accent picker
        self.surface = self._open(margin_percent)
        self.margin_percent = margin_percent

    def set_margin(self, percent: int) -> None:
        """Leaves a border for televisions that crop the picture."""
        self.surface = self._open(percent)
        self.margin_percent = percent

    def present(self) -> None:
        pygame.display.flip()

    def _open(self, margin_percent: int) -> pygame.Surface:
        grow = 100 / (100 - 2 * margin_percent)
        size = (round(SIZE[0] * grow), round(SIZE[1] * grow))
        try:
            screen = self._set_mode(size)
        except pygame.error as error:
            raise UserError(f"the window could not be opened ({error}).") from error
        screen.fill("black")
        if not margin_percent:
            return screen
        return screen.subsurface(pygame.Rect((0, 0), SIZE).move_to(center=screen.get_rect().center))

    def _set_mode(self, size: tuple[int, int]) -> pygame.Surface:
        if pygame.display.get_driver() in UNSEEN_DRIVERS:
            return pygame.display.set_mode(size)
        flags = pygame.SCALED | (pygame.RESIZABLE if self._windowed else pygame.FULLSCREEN)
        with warnings.catch_warnings(action="ignore"):  # "no fast renderer": it plays all the same
            try:
                screen = pygame.display.set_mode(size, flags, vsync=1)
            except pygame.error:
                screen = pygame.display.set_mode(size, flags)
            if not self._windowed and _is_bare_x():
                _cover_the_screen()
        if self._windowed:
            width, height = pygame.display.get_desktop_sizes()[0]
            scale = min(1.0, 0.8 * width / SIZE[0], 0.8 * height / SIZE[1])
            sdl.free_window_size((round(SIZE[0] * scale), round(SIZE[1] * scale)))
        return screen


def _is_bare_x() -> bool:
    return pygame.display.get_driver() == "x11" and not os.environ.get("XDG_CURRENT_DESKTOP")


def _cover_the_screen() -> None:
    """Under X, full screen is a request to the window manager, and a kiosk may have none."""
    window = pygame.Window.from_display_module()
    window.set_windowed()
    sdl.free_window_size(pygame.display.get_desktop_sizes()[0])
    window.set_fullscreen(desktop=True)
