"""Which words go with which, and how well."""

import math
from collections.abc import Iterable, Iterator
from itertools import product
from operator import mul

from msgspec import Struct

from game.linkity.words.lexicon import Lexicon
from game.linkity.words.spelling import LONGEST_WORD, likely_stems, respellings, slips
from game.linkity.words.table import FULL_STRENGTH, VECTOR_BYTES, VECTOR_ZERO, Kind, Mark

# Fainter links count in a vote, but are never said or offered.
FAINT = 0.1

# Shorter pieces and shorter misspellings match known words by accident.
SHORTEST_PIECE = 4
MENDABLE_LENGTHS = range(6, 13)

# What each kind of evidence adds to the cosine of two words' vectors.
LINK_WEIGHT = 1.0
BRIDGE_WEIGHT = 0.3
SCENE_WEIGHT = 0.2
COMPOUND_WEIGHT = 0.25
KIN_WEIGHT = 0.25

_HIGH = bytes(((byte >> 4) - VECTOR_ZERO) % 256 for byte in range(256))
_LOW = bytes(((byte & 15) - VECTOR_ZERO) % 256 for byte in range(256))


class Link(Struct, frozen=True):
    word: str
    strength: float
    kind: Kind


class Links:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._table = table = lexicon.table
        self._rows = memoryview(table.rows).cast("H")
        self._starts = memoryview(table.link_starts).cast("I")
        self._words = memoryview(table.link_words).cast("H")
        self._kin_starts = memoryview(table.kin_starts).cast("I")
        self._kin = memoryview(table.kin).cast("H")

    def playable(self, after: str, initials: str, said: Iterable[str]) -> Iterator[Link]:
        """The links from a word that begin with one of these letters, strongest first."""
        cue = self.understood(after)
        if cue is None:
            return
        initials, used = initials.lower(), self._lexicon.roots(after, cue, *said)
        for place in self._places(cue):
            if self._table.link_strengths[place] < FAINT * FULL_STRENGTH:
                return
            word = self._table.words[self._words[place]]
            if word[0] in initials and used.isdisjoint(self._lexicon.roots(word)):
                yield self._link_at(place)

    def between(self, after: str, word: str) -> Link | None:
        number = self._lexicon.number(word)
        found = (place for place in self._places(after) if self._words[place] == number)
        return next(map(self._link_at, found), None)

    def bridges(self, one: str, other: str) -> dict[str, float]:
        """The words that both lead to, and how strongly."""
        ones, others = self._strengths(one), self._strengths(other)
        return {word: strength * others[word] for word, strength in ones.items() if word in others}

    def scene(self, one: str, other: str) -> str | None:
        """A scene in which both belong."""
        ones, others = self._lexicon.roots(one), self._lexicon.roots(other)
        scenes = self._table.scenes.items()
        return next((name for name, words in scenes if ones & words and others & words), None)

    def closeness(self, after: str, word: str) -> float | None:
        """Near 0 for strangers, over 1 for the best of links, and None for an unknown word."""
        if not (self._lexicon.knows(after) and self._lexicon.knows(word)):
            return None
        direct = max(
            self._strengths(one).get(root, 0.0)
            for one, other in ((after, word), (word, after))
            for root in self._lexicon.roots(other)
        )
        after, word = self._lexicon.plain(after), self._lexicon.plain(word)
        is_compound = self._lexicon.knows(after + word) or self._lexicon.knows(word + after)
        return (
            self.likeness(after, word)
            + LINK_WEIGHT * math.sqrt(direct)
            + BRIDGE_WEIGHT * math.sqrt(sum(self.bridges(after, word).values()))
            + SCENE_WEIGHT * bool(self.scene(after, word))
            + COMPOUND_WEIGHT * is_compound
            + KIN_WEIGHT * self._are_kin(after, word)
        )

    def likeness(self, one: str, other: str) -> float:
        """The cosine of two words' vectors, or 0 if either is unknown."""
        ones, others = self.vector(one), self.vector(other)
        lengths = math.hypot(*ones) * math.hypot(*others)
        return sum(map(mul, ones, others)) / lengths if lengths else 0.0

    def understood(self, word: str) -> str | None:
        """The known word that a reader would take this for: itself, one like it, or mended."""
        word, spelling = self._lexicon.plain(word), self._table.spelling
        if self._lexicon.knows(word):
            return word
        if len(word) > LONGEST_WORD:
            return None
        for stem in sorted(likely_stems(word, spelling)):
            if self._lexicon.knows(stem):
                return stem
        if stand_in := self._lexicon.stand_in(word):
            return stand_in
        mended = set(respellings(word, spelling))
        mended.update(slips(word) if len(word) in MENDABLE_LENGTHS else ())
        if meant := self._lexicon.cues_among(mended):
            return meant[0]
        for cut in range(SHORTEST_PIECE - 1, len(word) - SHORTEST_PIECE + 1):
            if self._lexicon.knows(word[:cut]) and self._lexicon.is_marked(word[cut:], Mark.CUE):
                return word[cut:]
        return None

    def _are_kin(self, one: str, other: str) -> bool:
        """Whether they, or words of which they are forms, are synonyms, a set phrase or such."""
        pairs = map(sorted, product(self._rows_of(one), self._rows_of(other)))
        return bool(self._kin) and any(
            earlier in self._kin[self._kin_starts[row] : self._kin_starts[row + 1]]
            for earlier, row in pairs
        )

    def _rows_of(self, word: str) -> set[int]:
        numbers = map(self._lexicon.number, self._lexicon.roots(word))
        return {self._rows[number] for number in numbers if number is not None}

    def _places(self, word: str) -> range:
        number = self._lexicon.number(word)
        if number is None:
            return range(0)
        row = self._rows[number]
        return range(self._starts[row], self._starts[row + 1])

    def _link_at(self, place: int) -> Link:
        table = self._table
        strength = table.link_strengths[place] / FULL_STRENGTH
        return Link(table.words[self._words[place]], strength, Kind(table.link_kinds[place]))

    def _strengths(self, word: str) -> dict[str, float]:
        words, strengths = self._table.words, self._table.link_strengths
        return {words[self._words[at]]: strengths[at] / FULL_STRENGTH for at in self._places(word)}

    def vector(self, word: str) -> list[int]:
        number = self._lexicon.number(word)
        if number is None:
            return []
        start = self._rows[number] * VECTOR_BYTES
        packed = self._table.vectors[start : start + VECTOR_BYTES]
        return memoryview(packed.translate(_HIGH) + packed.translate(_LOW)).cast("b").tolist()
