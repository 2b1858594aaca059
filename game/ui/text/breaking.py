"""Where a line of text may break: at spaces, and in a script that has none."""

import re
from collections.abc import Iterator

from game.core.letters import letters

SPACES = re.compile(r"[^\S\u00a0\u202f]+")
# Thai, Lao, Burmese, Khmer, Chinese and Japanese. It is too slow to compile at launch.
UNSPACED = (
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
        parts = _parts_of_unspaced(word) if re.search(UNSPACED, word) else [word]
        yield from ((" " * (not number), part) for number, part in enumerate(parts))


def _parts_of_unspaced(word: str) -> list[str]:
    parts: list[str] = []
    before = ""
    for letter in letters(word):
        is_a_seam = re.match(UNSPACED, letter) or re.match(UNSPACED, before)
        if not parts or (is_a_seam and letter[0] not in NEVER_FIRST and before not in NEVER_LAST):
            parts.append("")
        parts[-1] += letter
        before = letter
    return parts
