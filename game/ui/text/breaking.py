"""Where a line of text may break: at spaces, in a script that has none, and inside a word."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from game.config import language
from game.core.letters import letters

if TYPE_CHECKING:
    from pyphen import Pyphen

SPACES = re.compile(r"[^\S\u00a0\u202f]+")
# Thai, Lao, Burmese, Khmer, Chinese and Japanese.
UNSPACED = re.compile(
    "[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3000-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uff9f"
    "\U00020000-\U0003ffff]"
)
NEVER_FIRST = frozenset(
    "、。，．：；？！）」』】〉》ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ…,.:;?!)”’ะาำๆະາຳ"
)
NEVER_LAST = frozenset("（「『【〈《(“‘เแโใไເແໂໃໄ")


def unbreakable_parts(text: str) -> Iterator[tuple[str, str]]:
    """Each with what joins it to the one before, if they share a line: a space, or nothing."""
    for word in filter(None, SPACES.split(text)):
        parts = _parts_of_unspaced(word) if UNSPACED.search(word) else [word]
        yield from ((" " * (not number), part) for number, part in enumerate(parts))


def syllable_cuts(word: str) -> list[int]:
    """Where the table's language would break it, and after each hyphen that it has already."""
    cuts = [found.end() for found in re.finditer("(?<=.)-(?=.)", word)]
    if not cuts and (patterns := _patterns(language.code())):
        cuts = [int(at) for at in patterns.positions(word)]
    return cuts


def prepare_to_break() -> None:
    """German's patterns take a second to read, so a worker does that beforehand."""
    _patterns(language.code())


def _parts_of_unspaced(word: str) -> list[str]:
    parts: list[str] = []
    before = ""
    for letter in letters(word):
        is_a_seam = UNSPACED.match(letter) or UNSPACED.match(before)
        if not parts or (is_a_seam and letter[0] not in NEVER_FIRST and before not in NEVER_LAST):
            parts.append("")
        parts[-1] += letter
        before = letter
    return parts


@lru_cache(maxsize=1)
def _patterns(code: str) -> "Pyphen | None":
    import pyphen

    if not (known := pyphen.language_fallback(code)):
        return None
    patterns = pyphen.Pyphen(lang=known, left=3, right=3)
    pyphen.hdcache.clear()  # Or it would keep every language that was ever in use.
    return patterns
