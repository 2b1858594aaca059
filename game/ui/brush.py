"""What scenes draw with. It lists a frame's sprites, and applies the access options to them."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from time import perf_counter
from typing import Concatenate, NamedTuple, ParamSpec

from pygame import Rect, Surface

from game.engine.pacing import FRAME_S
from game.engine.sprites import Box, Pan, Sprite
from game.settings import Access
from game.ui import shapes, theme
from game.ui.layout import box_of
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


class _Still(NamedTuple):
    sprites: list[Sprite]
    good_until: float
    inner: dict[Hashable, "_Still"]


class _Lagging(NamedTuple):
    shows: object
    at: float
    sprites: list[Sprite]


class Brush:
    def __init__(self, poll: Callable[[], None]) -> None:
        self.access = Access()
        self.sprites: list[Sprite] = []
        self.pan: Pan | None = None
        self._now = 0.0
        # The first moment at which what is being drawn may look different.
        self._good_until = math.inf
        self._poll = poll
        self._poll_at, self._poll_every_s = 0.0, POLL_EVERY_S
        self._cut_to: Box | None = None
        self._stills: dict[Hashable, _Still] = {}
        self._stills_before: dict[Hashable, _Still] = {}
        self._lagging: dict[Hashable, _Lagging] = {}
        self._lagging_before: dict[Hashable, _Lagging] = {}

    def begin(self, now: float, access: Access, poll_every_s: float = POLL_EVERY_S) -> None:
        self._lagging_before, self._lagging = self._lagging, {}
        self._stills_before = self._stills if access is self.access and now >= self._now else {}
        self._now, self.access, self.sprites, self.pan, self._stills = now, access, [], None, {}
        self._poll_at, self._poll_every_s = perf_counter() + poll_every_s, poll_every_s

    def poll(self) -> None:
        """Listens to the buttons, if it has not done so just now."""
        if (now := perf_counter()) >= self._poll_at:
            self._poll_at = now + self._poll_every_s
            self._poll()

    @property
    def now(self) -> float:
        """Whatever reads this is drawn again in every frame. `progress` and `is_before` are not."""
        self._good_until = self._now
        return self._now

    def is_before(self, moment: float) -> bool:
        if self._now >= moment:
            return False
        self._good_until = min(self._good_until, moment)
        return True

    def turn_number(self, each_s: float) -> int:
        """For things that take turns on the screen."""
        number = int(self._now / each_s)
        self._good_until = min(self._good_until, (number + 1) * each_s - 1e-6)
        return number

    def progress(self, since: float, duration_s: float = theme.MOVE_S) -> float:
        """From 0 to 1 over a move. With reduced motion things arrive without travelling."""
        now = self._now
        if now < since:
            self._good_until = min(self._good_until, since)
            return 0.0
        if now - since >= duration_s or self.access.reduced_motion:
            return 1.0
        self._good_until = now
        return (now - since) / duration_s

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
            if perf_counter() >= self._poll_at:
                self.poll()
        return box

    def lay(self, pictures: Iterable[tuple[Surface, int, int]]) -> None:
        """Many at once, each by its top left corner."""
        cut_to = self._cut_to
        self.sprites += [(each, (x, y, *each.size), 255, cut_to) for each, x, y in pictures]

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
        outer, self._cut_to = self._cut_to, box_of(area)
        yield
        self._cut_to = outer

    def still(
        self, draw: Callable[Concatenate["Brush", P], object], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Draws what depends only on its arguments, and on the time as this brush tells it.

        Last frame's sprites are used again until one of those makes a difference.
        """
        key = (draw, args, *kwargs.items()) if kwargs else (draw, args)
        still = self._stills_before.get(key)
        if still and self._now < still.good_until:
            self.sprites += still.sprites
        else:
            outer = self._stills, self._good_until
            first, self._stills, self._good_until = len(self.sprites), {}, math.inf
            draw(self, *args, **kwargs)
            still = _Still(self.sprites[first:], self._good_until, self._stills)
            self._stills, self._good_until = outer
        self._stills[key] = still
        self._stills |= still.inner
        if still.good_until < self._good_until:
            self._good_until = still.good_until

    def lagging(
        self,
        frames: int,
        draw: Callable[Concatenate["Brush", P], object],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """A `still` that may follow its arguments some frames late, to spread a change's cost."""
        wanted = (args, kwargs)
        last = self._lagging_before.get(draw)
        if last and last.shows != wanted and self._now - last.at < (frames + 0.5) * FRAME_S:
            self.sprites += last.sprites
            self._good_until = self._now
        else:
            first = len(self.sprites)
            self.still(draw, *args, **kwargs)
            last = _Lagging(wanted, self._now, self.sprites[first:])
        self._lagging[draw] = last
