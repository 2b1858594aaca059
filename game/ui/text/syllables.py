"""Where the table's language would break a word.

German's patterns take a second to read and 22 MB to keep. So a worker asks for a whole deck's
words beforehand, and only the answers are kept.
"""

import re
from collections.abc import Iterable
from threading import Lock

from cachetools import LRUCache

from game.config import language
from game.ui.text.breaking import unbreakable_parts

SHORTEST_PART = 3
# A shorter word fits any tile, and a longer is no word.
LENGTHS = range(7, 60)
HYPHEN = re.compile("(?<=.)-(?=.)")

_cuts: LRUCache[tuple[str, str], list[int]] = LRUCache(20_000)
_lock = Lock()


def syllable_cuts(word: str) -> list[int]:
    """One that has hyphens breaks only after those."""
    if hyphens := [found.end() for found in HYPHEN.finditer(word)]:
        return hyphens
    prepare_to_break([word])
    with _lock:
        return _cuts.get((language.code(), word), [])


def prepare_to_break(names: Iterable[str]) -> None:
    code = language.code()
    words = {part for name in names for _gap, part in unbreakable_parts(name)}
    with _lock:
        new = [word for word in words if len(word) in LENGTHS and (code, word) not in _cuts]
    if new:
        found = _by_the_patterns(code, new)
        with _lock:
            _cuts.update({(code, word): found.get(word, []) for word in new})


def _by_the_patterns(code: str, words: list[str]) -> dict[str, list[int]]:
    import pyphen

    if not (known := pyphen.language_fallback(code)):
        return {}
    patterns = pyphen.Pyphen(lang=known, left=SHORTEST_PART, right=SHORTEST_PART)
    pyphen.hdcache.clear()
    return {word: list(map(int, patterns.positions(word))) for word in words}
