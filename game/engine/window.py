"""The window. Scenes lay a frame out at 1920×1080, and it is drawn at the screen's real size."""

import os
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

import pygame
from pygame import Rect, Surface

from game.config.graphics import Graphics
from game.core.errors import UserError
from game.engine import gpu, sdl
from game.engine.coarseness import Coarseness
from game.engine.pictures import Picture, Size
from game.engine.renderer import Renderer
from game.engine.sprites import LAYOUT, Sprite

UNSEEN_DRIVERS = ("dummy", "offscreen")
# Elsewhere, as under Wayland, only OpenGL can put a picture on the screen.
DRIVERS_WITH_A_FRAMEBUFFER = ("x11", "windows", *UNSEEN_DRIVERS)
DRIVERS_WITH_NO_DESKTOP = ("kmsdrm", *UNSEEN_DRIVERS)
SMALLEST = (480, 270)
SHARE_OF_DESKTOP = 0.8
FULL_RATE_HZ = 60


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
    def __init__(
        self,
        *,
        windowed: bool,
        margin_percent: int = 0,
        graphics: Graphics = "auto",
        icon: Picture | None = None,
        is_lazy: bool = False,
    ) -> None:
        """A lazy window paints a frame only if its `surface` is asked for."""
        self._is_lazy = is_lazy
        self.margin_percent = margin_percent
        self.graphics = graphics
        self.sprites: Sequence[Sprite] = ()
        self._is_seen = pygame.display.get_driver() not in UNSEEN_DRIVERS
        self._is_full_screen = self._is_seen and not windowed
        self._icon = icon
        if pygame.display.get_driver() in DRIVERS_WITH_A_FRAMEBUFFER:
            sdl.set_hint("SDL_FRAMEBUFFER_ACCELERATION", "0")
        _allow_convert()
        self._open(self._first_size())

    @property
    def is_on_gpu(self) -> bool:
        return self._renderer.is_on_gpu

    @property
    def is_on_a_desktop(self) -> bool:
        return pygame.display.get_driver().lower() not in DRIVERS_WITH_NO_DESKTOP

    @property
    def is_full_screen(self) -> bool:
        return self._is_full_screen

    @property
    def drawn_size(self) -> Size:
        """How many pixels a frame is drawn with."""
        return self._frame.w // self._coarseness.step, self._frame.h // self._coarseness.step

    @property
    def surface(self) -> Surface:
        """A copy of the last frame, without any border."""
        if self._is_presented:
            self._draw(lambda: None)
        return self._renderer.read(self._frame)

    def set_margin(self, percent: int) -> None:
        """Leaves a border for televisions that crop the picture."""
        self.margin_percent = percent

    def set_graphics(self, graphics: Graphics) -> None:
        if graphics != self.graphics:
            self.graphics = graphics
            self.reopen()

    def set_full_screen(self, is_wanted: bool) -> None:
        self._is_full_screen = is_wanted
        self.close()
        self._open(self._first_size())

    def resize(self, size: Size) -> None:
        self._window.size = size

    def reopen(self) -> None:
        """With a new renderer and no textures, as is needed when the graphics device is lost."""
        size = self._window.size
        self.close()
        self._open(size)

    def close(self) -> None:
        del self._renderer  # It must not outlive its window.
        self._window.destroy()

    def draw(
        self, sprites: Sequence[Sprite], poll: Callable[[], None], *, is_race_open: bool = False
    ) -> None:
        """`poll` is called between sprites."""
        self.sprites = sprites
        if self._is_lazy:
            self._is_presented = True
            return
        if self._is_seen and self._is_presented:
            self._coarseness.count_frame(time.perf_counter(), is_race_open=is_race_open)
        self._draw(poll)

    def prepare(self, pictures: Sequence[Picture]) -> None:
        """Paints the first of these that is not painted yet."""
        if not self._is_lazy:
            any(map(self._renderer.prepare, pictures))

    def present(self) -> None:
        self._renderer.present()
        self._is_presented = True

    def in_layout(self, position: tuple[int, int]) -> tuple[int, int]:
        """Where the mouse is. On a dense display its places count in units of several pixels."""
        density, frame = self._renderer.size[0] / self._window.size[0], self._frame
        x, y = ((at * density - edge) for at, edge in zip(position, frame.topleft, strict=True))
        return round(x * LAYOUT[0] / frame.w), round(y * LAYOUT[1] / frame.h)

    def _draw(self, poll: Callable[[], None]) -> None:
        if self._fitted_frame() != self._frame:
            self._fit()
        self._renderer.draw(self.sprites, self._frame, self._coarseness.step, poll)
        self._is_presented = False

    def _fitted_frame(self) -> Rect:
        whole, share = Rect((0, 0), self._renderer.size), 1 - self.margin_percent / 50
        zoom = share * min(whole.w / LAYOUT[0], whole.h / LAYOUT[1])
        width, height = (max(1, round(side * zoom)) for side in LAYOUT)
        return Rect(0, 0, width, height).move_to(center=whole.center)

    def _fit(self) -> None:
        self._frame = self._fitted_frame()
        refresh_hz = min(filter(None, pygame.display.get_desktop_refresh_rates()), default=0)
        self._coarseness = Coarseness(self._frame.h, min(refresh_hz or FULL_RATE_HZ, FULL_RATE_HZ))

    def _first_size(self) -> Size:
        if not self._is_seen:
            return LAYOUT
        width, height = pygame.display.get_desktop_sizes()[0]
        if self._is_full_screen:
            return width, height  # Under X, a kiosk may have no window manager to enlarge it.
        zoom = min(1.0, SHARE_OF_DESKTOP * min(width / LAYOUT[0], height / LAYOUT[1]))
        return round(LAYOUT[0] * zoom), round(LAYOUT[1] * zoom)

    def _open(self, size: Size) -> None:
        try:
            if not self._opens_on_gpu(size):
                self._open_with(size, on_gpu=False)
        except pygame.error as error:
            raise UserError(f"the window could not be opened ({error}).") from error
        self._fit()
        self._is_presented = True
        self._window.minimum_size = SMALLEST
        if self._icon:
            self._window.set_icon(self._icon.paint(1))
        pygame.key.stop_text_input()  # or a held key opens the system's accent picker

    def _opens_on_gpu(self, size: Size) -> bool:
        is_worth_trying = self.graphics == "auto" and gpu.may_have_gpu()
        if self._is_seen and (self.graphics == "gpu" or is_worth_trying):
            with suppress(pygame.error):
                self._open_with(size, on_gpu=True)
                if self.graphics == "gpu" or not gpu.is_emulated():
                    return True
                self.close()
        return False

    def _open_with(self, size: Size, *, on_gpu: bool) -> None:
        # Batched, software would draw the whole frame at once, and nothing be heard meanwhile.
        sdl.set_hint("SDL_RENDER_BATCHING", str(int(on_gpu)))
        self._window = pygame.Window(
            "Link Night",
            size,
            fullscreen_desktop=self._is_full_screen,
            resizable=not self._is_full_screen,
            allow_high_dpi=True,
        )
        try:
            self._renderer = Renderer(self._window, on_gpu=on_gpu)
        except pygame.error:
            self._window.destroy()
            raise


def _allow_convert() -> None:
    """`Surface.convert` works only once some window has had a surface. Added games may call it."""
    if pygame.display.get_driver().lower() != "kmsdrm":  # There it would switch the TV's mode.
        with suppress(pygame.error):
            unseen = pygame.Window(size=(1, 1), hidden=True)
            unseen.get_surface()
            unseen.destroy()
