"""Wraps text with words that may be longer than a line, such as a file's path."""

import re
from functools import lru_cache

from game.core.letters import letters
from game.ui.text.lettering import width_of, wrap

AFTER_A_SLASH = re.compile(r"(?<=[/\\])")


@lru_cache(maxsize=256)
def lines_of(words: str, size: int, most_width: int) -> tuple[str, ...]:
    """Such a word breaks after a slash, or else anywhere."""
    lines: list[str] = []
    for line in wrap(words, size, most_width):
        lines.append("")
        for step in AFTER_A_SLASH.split(line):
            for piece in [step] if width_of(step, size) <= most_width else letters(step):
                if lines[-1] and width_of(lines[-1] + piece, size) > most_width:
                    lines.append("")
                lines[-1] += piece
    return tuple(lines)
