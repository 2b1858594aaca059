"""One language's model-labelled lists, with their words as its table spells them."""

from collections.abc import Iterable
from functools import cached_property

from game.linkity.words.spelling import plain
from tools.words import labels
from tools.words.other_languages.spellings import SPELLINGS


class Lists:
    def __init__(self, code: str) -> None:
        self.code = code
        self.spelling = SPELLINGS[code]
        self._lines = labels.answers(code)
        # How each everyday word is written.
        self.written = {self.plain(cue): cue for cue in self._lines}

    def plain(self, word: str) -> str:
        return plain(word, self.spelling)

    @cached_property
    def answers(self) -> dict[str, list[str]]:
        return {
            self.plain(cue): [word for word in self._plain(words) if word in self.written]
            for cue, words in self._lines.items()
        }

    @cached_property
    def scenes(self) -> dict[tuple[str, str], list[str]]:
        """By each scene's English name and its own."""
        lines = labels.headed("scenes", self.code).items()
        named = ((head.partition("="), words) for head, words in lines)
        return {(key.strip(), own.strip()): self._plain(words) for (key, _, own), words in named}

    def listed(self, name: str) -> list[str]:
        return self._plain(labels.listed(name, self.code))

    def pairs(self, name: str) -> list[tuple[str, str]]:
        return [(self.plain(a), self.plain(b)) for a, b in labels.pairs(name, self.code)]

    def headed(self, name: str) -> dict[str, list[str]]:
        lines = labels.headed(name, self.code).items()
        return {self.plain(head): self._plain(words) for head, words in lines}

    def _plain(self, words: Iterable[str]) -> list[str]:
        return list(dict.fromkeys(map(self.plain, words)))
