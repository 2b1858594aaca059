"""The window. Scenes draw at 1920×1080, and SDL's renderer scales that to the screen."""

import os
import warnings

import pygame

from game.engine import sdl
from game.errors import UserError

SIZE = (1920, 1080)
UNSEEN_DRIVERS = ("dummy", "offscreen")


def start_video(*, needs_display: bool) -> bool:
    """Starts SDL's video, and says whether anyone can see it."""
    sdl.set_hints()
    asked_for = os.environ.get("SDL_VIDEODRIVER")
    try:
        pygame.display.init()
    except pygame.error as error:
        if needs_display:
            raise UserError(_no_display(f" ({error})")) from error
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        pygame.display.init()
    is_seen = pygame.display.get_driver() not in UNSEEN_DRIVERS
    if needs_display and not is_seen and not asked_for:
        raise UserError(_no_display(""))
    return is_seen


def _no_display(detail: str) -> str:
    return f"there is no display to show the game on{detail}. `link-night demo` plays without one."


class Window:
    def __init__(self, *, windowed: bool, margin_percent: int = 0) -> None:
        self._windowed = windowed
        pygame.display.set_caption("Link Night")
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
        if self._windowed:
            width, height = pygame.display.get_desktop_sizes()[0]
            scale = min(1.0, 0.8 * width / SIZE[0], 0.8 * height / SIZE[1])
            sdl.free_window_size((round(SIZE[0] * scale), round(SIZE[1] * scale)))
        return screen
