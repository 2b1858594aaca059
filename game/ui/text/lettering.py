"""Text as pictures: in Fredoka One wherever it has the letters, with emoji from OpenMoji."""

from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Surface

from game.engine.pictures import Picture, resampled
from game.ui.remembered import remembered
from game.ui.text.breaking import unbreakable_parts
from game.ui.text.fonts import FREDOKA, sized
from game.ui.text.runs import Run, runs
from game.ui.text.runs import unwritable as unwritable

SMALLEST = 14
MID_GREY = 128


class Lettering(Surface):
    """A line of text as a plain surface, which remembers what it says."""

    words = ""
    type_size = 0
    is_cut_short = False


class Text(Picture, frozen=True):
    """One line."""

    words: str
    type_size: int
    colour: str
    is_cut_short: bool

    def paint(self, zoom: float) -> Surface:
        """Type comes in whole sizes. It is not stretched, and never outgrows its place."""
        size = max(1, round(self.type_size * zoom))
        while size > 1 and width_of(self.words, size) > self.width * zoom * 1.01 + 1:
            size -= 1
        return rasterised(self.words, size, self.colour)

    def as_surface(self) -> Lettering:
        surface = Lettering(self.size, pygame.SRCALPHA)
        surface.blit(self.paint(1))
        surface.words, surface.type_size = self.words, self.type_size
        surface.is_cut_short = self.is_cut_short
        return surface


class Condensed(Text, frozen=True):
    """Its letters keep their height, and are squeezed into its width."""

    def paint(self, zoom: float) -> Surface:
        line = rasterised(self.words, max(1, round(self.type_size * zoom)), self.colour)
        return resampled(line, (self.pixels(zoom)[0], line.height))


def condensed(text: Text, most_width: int) -> Text:
    if text.width <= most_width:
        return text
    size = most_width, text.height
    return Condensed(size, text.words, text.type_size, text.colour, text.is_cut_short)


@remembered
def lettering(words: str, size: int, colour: str, most_width: int = 0) -> Text:
    """Shrinks the type to fit `most_width`, and past the smallest size cuts the words short."""
    whole, width = words, width_of(words, size)
    while 0 < most_width < width and (size > SMALLEST or len(words) > 2):
        if size > SMALLEST:
            size = max(SMALLEST, min(size - 1, size * most_width // width + 1))
        else:
            words = words[: min(len(words) - 2, most_width // 3)] + "…"
        width = width_of(words, size)
    box = (width, _height_of(words, size)) if width else (1, 1)
    return Text(box, words, size, colour, words != whole)


def rasterised(words: str, size: int, colour: str) -> Surface:
    """One line in type of `size` px, neither fitted nor kept."""
    parts = [_drawn(run, size, colour) for run in _runs(words) if _width(run, size)]
    if len(parts) < 2:
        return parts[0][0] if parts else Surface((1, 1), pygame.SRCALPHA)
    baseline = max(ascent for _, ascent in parts)
    height = baseline + max(part.height - ascent for part, ascent in parts)
    line = Surface((sum(part.width for part, _ in parts), height), pygame.SRCALPHA)
    left = 0
    for part, ascent in parts:
        line.blit(part, (left, baseline - ascent))
        left += part.width
    return line


@lru_cache(maxsize=1024)
def width_of(words: str, size: int) -> int:
    if _is_plain(words):
        return sized(FREDOKA, size).size(words)[0]
    return sum(_width(run, size) for run in runs(words))


@lru_cache(maxsize=256)
def wrap(words: str, size: int, most_width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for gap, part in unbreakable_parts(words):
        if lines and width_of(lines[-1] + gap + part, size) <= most_width:
            lines[-1] += gap + part
        else:
            lines.append(part)
    return tuple(lines)


def _height_of(words: str, size: int) -> int:
    fonts = [(sized(run.face, size, run.leftward_script), run.text) for run in _runs(words)]
    # A line is painted with its font's gap beneath it, which `size` leaves out.
    below = (max(font.size(t)[1], font.get_linesize()) - font.get_ascent() for font, t in fonts)
    return max(font.get_ascent() for font, _ in fonts) + max(below)


def _is_plain(words: str) -> bool:
    return words.isascii() and words.isprintable()


def _runs(words: str) -> tuple[Run, ...]:
    return (Run(words),) if _is_plain(words) else runs(words)


def _width(run: Run, size: int) -> int:
    """An emoji is a square as tall as the line."""
    font = sized(run.face, size, run.leftward_script)
    return font.get_height() if run.picture else font.size(run.text)[0]


def _drawn(run: Run, size: int, colour: str) -> tuple[Surface, int]:
    """Its picture, and how much of that is above the baseline."""
    font = sized(run.face, size, run.leftward_script)
    if not run.picture:
        return font.render(run.text, True, colour), font.get_ascent()
    return _emoji(run.picture, font.get_height(), pygame.Color(colour)), font.get_ascent()


def _emoji(file: Path, side: int, ink: pygame.Color) -> Surface:
    """Light type stands on a dark ground, where a dark emoji needs a rim to be seen."""
    square = Surface((side, side), pygame.SRCALPHA)
    picture = pygame.image.load_sized_svg(file, square.size)
    if ink.grayscale().r > MID_GREY:
        rim = picture.copy()
        rim.fill("white", special_flags=pygame.BLEND_RGB_MAX)
        rim.fill(ink, special_flags=pygame.BLEND_RGB_MIN)
        reach = pygame.Vector2(max(1, side / 36), 0)
        square.fblits((rim, round(reach.rotate(angle))) for angle in range(0, 360, 30))
    square.blit(picture)
    return square
