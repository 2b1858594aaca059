"""What scenes draw with. It lists a frame's sprites, and applies the access options to them."""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from time import perf_counter
from typing import Concatenate, ParamSpec

from pygame import Rect, Surface

from game.engine.canvas import Box, Sprite
from game.settings import Access
from game.ui import shapes, theme
from game.ui.lettering import lettering, wrap
from game.ui.motion import Point
from game.ui.night import night

P = ParamSpec("P")

# Which point of a picture is put at the given place.
CENTRE = (0.5, 0.5)
LEFT = (0.0, 0.5)
RIGHT = (1.0, 0.5)
CORNER = (0.0, 0.0)
FOOT = (0.5, 1.0)

POLL_EVERY_S = 0.0005


class Keepsake:
    """The sprites that something last drew, for an owner that can tell cheaply that they hold."""

    causes: object = None
    sprites: list[Sprite]


class Brush:
    def __init__(self, poll: Callable[[], None]) -> None:
        self.now = 0.0
        self.access = Access()
        self.sprites: list[Sprite] = []
        self._poll = poll
        self._poll_at = 0.0
        self._cut_to: Box | None = None
        self._stills: dict[Hashable, list[Sprite]] = {}
        self._stills_before: dict[Hashable, list[Sprite]] = {}

    def begin(self, now: float, access: Access) -> None:
        self._stills_before = self._stills if access == self.access else {}
        self.now, self.access, self.sprites, self._stills = now, access, [], {}
        self._poll_at = perf_counter() + POLL_EVERY_S

    def poll(self) -> None:
        """Listens to the buttons, if it has not done so just now."""
        if (now := perf_counter()) >= self._poll_at:
            self._poll_at = now + POLL_EVERY_S
            self._poll()

    def progress(self, since: float, duration_s: float = theme.MOVE_S) -> float:
        """From 0 to 1 over a move. With reduced motion things arrive without travelling."""
        if self.now < since:
            return 0.0
        return 1.0 if self.access.reduced_motion else min(1.0, (self.now - since) / duration_s)

    def arrival(self, since: float, duration_s: float = theme.MOVE_S) -> float:
        """For a staggered entrance. With reduced motion everything is there from the start."""
        return 1.0 if self.access.reduced_motion else self.progress(since, duration_s)

    def sway(self, period_s: float, phase: float = 0.0) -> float:
        """From -1 to 1 and back, for things that idle."""
        if self.access.reduced_motion:
            return 0.0
        return math.sin((self.now / period_s + phase) * math.tau)

    def colour(self, colour: str) -> str:
        return theme.HIGH_CONTRAST.get(colour, colour) if self.access.high_contrast else colour

    def type_size(self, size: int) -> int:
        is_enlarged = self.access.larger_text and size <= theme.BODY
        return round(size * theme.LARGER_TEXT) if is_enlarged else size

    def put(self, picture: Surface, at: Point, anchor: Point = CENTRE, opacity: float = 1) -> Box:
        width, height = picture.get_size()
        box = (round(at[0] - width * anchor[0]), round(at[1] - height * anchor[1]), width, height)
        if opacity > 0:
            self.sprites.append((picture, box, round(255 * opacity), self._cut_to))
            # A picture that was not in the cache took time to draw.
            self.poll()
        return box

    def words(self, words: str, size: int, colour: str = theme.PAPER, width: int = 0) -> Surface:
        return lettering(words, self.type_size(size), self.colour(colour), width or theme.SAFE.w)

    def text(
        self,
        words: str,
        at: Point,
        size: int = theme.BODY,
        colour: str = theme.PAPER,
        anchor: Point = CENTRE,
        width: int = 0,
        opacity: float = 1,
    ) -> Rect:
        return Rect(self.put(self.words(words, size, colour, width), at, anchor, opacity))

    def paragraph(
        self,
        words: str,
        area: Rect,
        size: int = theme.BODY,
        colour: str = theme.PAPER,
        anchor: Point = CENTRE,
    ) -> None:
        """Wraps the words, in smaller type if they would not fit the area."""
        size = self.type_size(size)
        while len(lines := wrap(words, size, area.w)) * size * 1.25 > area.h and size > 16:
            size -= 1
        top = area.y + (area.h - len(lines) * size * 1.25) * anchor[1]
        for number, line in enumerate(lines):
            at = (area.x + area.w * anchor[0], top + (number + 0.5) * size * 1.25)
            self.put(lettering(line, size, self.colour(colour), area.w), at, (anchor[0], 0.5))

    def panel(
        self,
        box: Rect | Box,
        fill: str = theme.PANEL,
        rim: str = "",
        radius: int = theme.RADIUS,
        lip: int = 7,
        opacity: float = 1,
    ) -> None:
        x, y, width, height = box
        rim_px = 5 if rim else 2
        if fill == theme.PANEL:
            rim = rim or self.colour(theme.PANEL_RIM)
        slab = shapes.slab((width, height), self.colour(fill), radius, rim, rim_px, "", lip)
        self.put(slab, (x, y), CORNER, opacity)

    def backdrop(self) -> None:
        is_plain = self.access.high_contrast
        self.put(shapes.sheet(theme.SCREEN.size, "black") if is_plain else night(), (0, 0), CORNER)

    def veil(self, opacity: float) -> None:
        if opacity > 0:
            self.put(shapes.sheet(theme.SCREEN.size, theme.SHADOW), (0, 0), CORNER, opacity)

    @contextmanager
    def cut_to(self, area: Rect) -> Iterator[None]:
        outer, self._cut_to = self._cut_to, (area.x, area.y, area.w, area.h)
        yield
        self._cut_to = outer

    def still(
        self, draw: Callable[Concatenate["Brush", P], object], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Draws something that depends on its arguments alone. Last frame's sprites are reused."""
        key = (draw, args, *kwargs.items())
        sprites = self._stills_before.get(key)
        if sprites is None:
            first = len(self.sprites)
            draw(self, *args, **kwargs)
            sprites = self.sprites[first:]
        else:
            self.sprites += sprites
        self._stills[key] = sprites

    def again(self, kept: Keepsake, causes: object, draw: Callable[[], object]) -> None:
        """As `still`, for what is drawn so often that hashing its arguments would show."""
        if kept.causes == (causes, self.access):
            self.sprites += kept.sprites
        else:
            first = len(self.sprites)
            draw()
            kept.causes, kept.sprites = (causes, self.access), self.sprites[first:]
