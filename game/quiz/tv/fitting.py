"""A host's words, in the largest type that fits, however long they are and in whatever script."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Rect

from game.ui.brush import Brush
from game.ui.text.lettering import lettering, width_of
from game.ui.text.long_words import lines_of

SIZES = (66, 58, 52, 44, 38, 32, 28, 24, 20, 16)
LINE_PITCH = 1.22


class Fit(NamedTuple):
    size: int
    lines: tuple[str, ...]


@lru_cache(maxsize=64)
def fitted(words: str, box: tuple[int, int], largest: int) -> Fit:
    width, height = box
    for size in (size for size in SIZES if size <= largest):
        most_lines = int(height / (size * LINE_PITCH))
        if size == SIZES[-1] or width_of(words, size) <= width * most_lines:
            lines = lines_of(words, size, width)
            if len(lines) <= most_lines or size == SIZES[-1]:
                return Fit(size, lines)
    raise ValueError(f"no type is as small as {largest}")


def draw_fitted(
    brush: Brush, words: str, area: Rect, largest: int, colour: str, across: float = 0.5
) -> None:
    size, lines = fitted(words, area.size, largest)
    for number, line in enumerate(lines):
        y = area.centery + (number - (len(lines) - 1) / 2) * size * LINE_PITCH
        label = lettering(line, size, brush.colour(colour), area.w)
        brush.put(label, (area.x + area.w * across, y), (across, 0.5))
