"""What scenes draw with. It lists a frame's sprites, and applies the access options to them."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from pygame import Rect, Surface

from game.config.settings import Access
from game.engine.pictures import Photo, Picture
from game.engine.sprites import Area, Point, Sprite
from game.ui import theme
from game.ui.art import shapes
from game.ui.art.night import night
from game.ui.text.lettering import Text, lettering, wrap

# Which point of a picture is put at the given place.
CENTRE = (0.5, 0.5)
LEFT = (0.0, 0.5)
RIGHT = (1.0, 0.5)
CORNER = (0.0, 0.0)
FOOT = (0.5, 1.0)


class Brush:
    def __init__(self, poll: Callable[[], None] = lambda: None) -> None:
        self.now = 0.0
        self.access = Access()
        self.sprites: list[Sprite] = []
        self.soon_needed: list[Picture] = []
        self.poll = poll
        self._cut_to: Area | None = None
        self._colours: Mapping[str, str] = {}

    def begin(self, now: float, access: Access, poll_every_s: float = 0.0) -> None:
        """`poll_every_s` is the first release's, and is ignored: the director paces the polls."""
        self.now, self.access, self.sprites, self.soon_needed = now, access, [], []

    def progress(self, since: float, duration_s: float = theme.MOVE_S) -> float:
        """From 0 to 1 over a move. With reduced motion things arrive without travelling."""
        if self.now < since:
            return 0.0
        if self.now - since >= duration_s or self.access.reduced_motion:
            return 1.0
        return (self.now - since) / duration_s

    def arrival(self, since: float, duration_s: float = theme.MOVE_S) -> float:
        """For a staggered entrance. With reduced motion everything is there from the start."""
        return 1.0 if self.access.reduced_motion else self.progress(since, duration_s)

    def sway(self, period_s: float, phase: float = 0.0) -> float:
        """From -1 to 1 and back, for things that idle."""
        if self.access.reduced_motion:
            return 0.0
        return math.sin((self.now / period_s + phase) * math.tau)

    def colour(self, colour: str) -> str:
        colours = theme.HIGH_CONTRAST if self.access.high_contrast else self._colours
        return colours.get(colour, colour)

    @contextmanager
    def in_colours(self, colours: Mapping[str, str]) -> Iterator[None]:
        """Meanwhile a game's own colours stand in for the theme's. High contrast comes first."""
        outer, self._colours = self._colours, colours
        yield
        self._colours = outer

    def type_size(self, size: int) -> int:
        is_enlarged = self.access.larger_text and size <= theme.BODY
        return round(size * theme.LARGER_TEXT) if is_enlarged else size

    def put(
        self,
        picture: Picture | Surface,
        at: Point,
        anchor: Point = CENTRE,
        opacity: float = 1,
        *,
        scale: float | Point = 1,
        angle: float = 0,
        tint: str = "",
    ) -> Area:
        """`angle` is in degrees, anticlockwise. A plain surface is only as sharp as it is."""
        if isinstance(picture, Surface):
            picture = Photo(picture.size, picture)
        scale = scale if isinstance(scale, tuple) else (scale, scale)
        sprite = Sprite(picture, at, anchor, opacity, scale, angle, tint, self._cut_to)
        if opacity > 0 and min(scale) > 0:
            self.sprites.append(sprite)
        self.poll()
        return sprite.area

    def prepare(self, pictures: Iterable[Picture]) -> None:
        """Names pictures that take long to paint and will soon be needed. One is done a frame."""
        self.soon_needed += pictures

    def label(self, words: str, size: int, colour: str = theme.PAPER, width: int = 0) -> Text:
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
        return Rect(self.put(self.label(words, size, colour, width), at, anchor, opacity))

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
        box: Rect | Area,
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

    def backdrop(self, scenery: Picture | None = None) -> None:
        """The night garden, unless it is given other scenery. High contrast has none."""
        plain = shapes.sheet(theme.SCREEN.size, "black")
        self.put(plain if self.access.high_contrast else scenery or night(), (0, 0), CORNER)

    def veil(self, opacity: float) -> None:
        if opacity > 0:
            self.put(shapes.sheet(theme.SCREEN.size, theme.SHADOW), (0, 0), CORNER, opacity)

    @contextmanager
    def cut_to(self, area: Rect) -> Iterator[None]:
        outer, self._cut_to = self._cut_to, (area.x, area.y, area.w, area.h)
        yield
        self._cut_to = outer

    # The first release offered these. Nothing in the game needs them.

    pan: object = None

    def still(self, draw: Callable[..., object], *args: Any, **kwargs: Any) -> None:
        draw(self, *args, **kwargs)

    def lagging(self, frames: int, draw: Callable[..., object], *args: Any, **kwargs: Any) -> None:
        draw(self, *args, **kwargs)

    def is_before(self, moment: float) -> bool:
        return self.now < moment

    def turn_number(self, each_s: float) -> int:
        return int(self.now / each_s)

    def lay(self, pictures: Iterable[tuple[Surface, int, int]]) -> None:
        for picture, x, y in pictures:
            self.put(picture, (x, y), CORNER)

    def words(self, words: str, size: int, colour: str = theme.PAPER, width: int = 0) -> Surface:
        return self.label(words, size, colour, width).as_surface()
