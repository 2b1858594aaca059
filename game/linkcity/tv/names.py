"""Fits a place's name on its tile, however long it is and in whatever script."""

import unicodedata
from collections.abc import Iterable, Iterator
from itertools import islice

from game.engine.pictures import Picture
from game.ui import theme
from game.ui.art.layers import Layer, Layers, Resized
from game.ui.remembered import remembered
from game.ui.text.lettering import lettering, width_of, wrap
from game.ui.text.syllables import syllable_cuts

# Narrow letters are easier to read from a sofa than small ones.
NARROWEST = 0.74
LEADING = 0.96
# Tried in turn: how many lines, and what share of the type's size.
FITS = ((1, 1.0), (2, 1.0), (3, 1.0), (4, 0.8))


def fitted(name: str, size: int, width: int) -> tuple[tuple[str, ...], int]:
    """The lines and the size of their type. Only a name that overflows four lines is cut."""
    room = round(width / NARROWEST)
    for most, share in FITS:
        type_size = round(size * share)
        lines = wrap(name, type_size, room)
        if most > 1:
            lines = tuple(islice(_broken(lines, type_size, room), most + 1))
        if len(lines) <= most and all(width_of(line, type_size) <= room for line in lines):
            return lines, type_size
    return (*lines[: most - 1], f"{lines[most - 1][:-1]}…"), type_size


@remembered
def name_plate(name: str, size: int, width: int) -> Picture:
    lines, size = fitted(name, size, width)
    pitch = round(size * LEADING)
    layers = []
    for number, words in enumerate(lines):
        line: Picture = lettering(words, size, theme.INK)
        if line.width > width:
            line = Resized((width, line.height), line)
        layers.append(Layer(line, (width / 2, size // 6 + (number + 0.5) * pitch)))
    return Layers((width, pitch * len(lines) + size // 3), tuple(layers))


def _broken(lines: Iterable[str], size: int, room: int) -> Iterator[str]:
    for line in lines:
        cuts = syllable_cuts(line) if width_of(line, size) > room else []
        while width_of(line, size) > room and len(line) > 1:
            end = _best_cut(line, cuts, size, room)
            yield _ended(line[:end])
            line, cuts = line[end:], [cut - end for cut in cuts if cut > end]
        if line:
            yield line


def _best_cut(word: str, cuts: list[int], size: int, room: int) -> int:
    """Two even parts if they fit, or else as many syllables as do, or else even parts anyhow."""
    fitting = [cut for cut in reversed(cuts) if width_of(_ended(word[:cut]), size) <= room]
    if halves := [cut for cut in fitting if width_of(word[cut:], size) <= room]:
        return min(halves, key=lambda cut: abs(2 * cut - len(word)))
    parts = -(-width_of(word, size) // (room - size * 3 // 4))
    return fitting[0] if fitting else _cut(word, len(word) // parts or 1)


def _ended(part: str) -> str:
    return part + "-" * _is_alphabetic(part[-1])


def _cut(word: str, near: int) -> int:
    """A letter keeps its accents and its vowel signs."""
    while near < len(word) and unicodedata.category(word[near]).startswith("M"):
        near += 1
    return near


def _is_alphabetic(letter: str) -> bool:
    return letter.lower() != letter.upper()
