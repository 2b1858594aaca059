"""Text as pictures, in Fredoka One wherever it has the letters."""

import io
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

import font_fredoka_one
import pygame
import pygame.freetype
from pygame import Surface

from game.ui.cache import cached

SMALLEST = 14
# Tried in turn, only for a text that neither Fredoka nor pygame's own font can write.
SYSTEM_FONTS = (
    *("notosanscjksc", "notosanscjkjp", "microsoftyahei", "yugothic", "malgungothic"),
    *("pingfangsc", "hiraginosans", "arialunicodems", "wenquanyizenhei", "droidsansfallback"),
    *("dejavusans", "segoeui", "nirmalaui", "notosansdevanagari", "notosansthai", "freeserif"),
)
# By the direction of a line’s first letter.
RIGHT_TO_LEFT = {"AL": "Arab", "R": "Hebr"}


class Lettering(Surface):
    """A picture of one line of text, which remembers what it says."""

    words = ""
    type_size = 0
    is_cut_short = False


@cached
def lettering(words: str, size: int, colour: str, most_width: int = 0) -> Lettering:
    """Shrinks the type to fit `most_width`, and past the smallest size cuts the words short."""
    whole, width = words, width_of(words, size)
    while 0 < most_width < width and (size > SMALLEST or len(words) > 2):
        if size > SMALLEST:
            size = max(SMALLEST, min(size - 1, size * most_width // width + 1))
        else:
            words = words[: min(len(words) - 2, most_width // 3)] + "…"
        width = width_of(words, size)
    font = _font(words, size)
    drawn = font.render(words, True, colour) if width else Surface((1, 1), pygame.SRCALPHA)
    picture = Lettering(drawn.get_size(), pygame.SRCALPHA)
    picture.blit(drawn)
    picture.words, picture.type_size, picture.is_cut_short = words, size, words != whole
    return picture


def width_of(words: str, size: int) -> int:
    return _font(words, size).size(words)[0]


@lru_cache(maxsize=256)
def wrap(words: str, size: int, most_width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for word in words.split():
        if lines and width_of(f"{lines[-1]} {word}", size) <= most_width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return tuple(lines)


def _font(words: str, size: int) -> pygame.Font:
    if words.isascii():
        return _sized(_face_for(""), size, "")
    letters = (unicodedata.bidirectional(letter) for letter in words if letter.isalpha())
    return _sized(_face_for(words), size, RIGHT_TO_LEFT.get(next(letters, ""), ""))


@lru_cache(maxsize=40)
def _sized(face: str, size: int, leftward_script: str) -> pygame.Font:
    pygame.font.init()
    font = pygame.Font(io.BytesIO(_content(face)), size)  # By name, each size holds a file open.
    if leftward_script:
        font.set_script(leftward_script)
        font.set_direction(pygame.DIRECTION_RTL)
    return font


@cache
def _content(face: str) -> bytes:
    return Path(face).read_bytes()


@lru_cache(maxsize=512)
def _face_for(words: str) -> str:
    fredoka: str = font_fredoka_one.font_files["FredokaOne"]
    if not words:
        return fredoka
    bundled = f"{pygame.__path__[0]}/{pygame.font.get_default_font()}"
    for face in fredoka, bundled:
        if not _missing(face, words):
            return face
    return min((bundled, *_system_faces()), key=lambda face: _missing(face, words))


def _missing(face: str, words: str) -> int:
    return _glyphs(face).get_metrics(words).count(None)  # type: ignore[arg-type]


@cache
def _glyphs(face: str) -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(face, 12)


@cache
def _system_faces() -> list[str]:
    installed = set(pygame.font.get_fonts())
    found = (pygame.font.match_font(name, bold=True) for name in SYSTEM_FONTS if name in installed)
    return [face for face in found if face]
