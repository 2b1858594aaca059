"""The words that the game knows: their forms, their manners and how common they are."""

import heapq
import re
from bisect import bisect_left
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path
from string import ascii_lowercase

from game.content.shipped import shipped
from game.linkity.words.spelling import likely_stems, plain, singulars, triples, unstretched
from game.linkity.words.table import Mark, Table, read_table

TABLE = "words/table.msgpack"
# For spelling on where no known word does.
_LETTERS_BY_USE = "eaiotnrslcudpmhgbyfkwvzxjq"
_AFTER_Z = "{"


class Lexicon:
    def __init__(self, table: Table) -> None:
        self.table = table
        self._numbers = dict(zip(table.words, range(len(table.words)), strict=True))
        self._alphabetical = memoryview(table.alphabetical).cast("H")
        self._running_use = memoryview(table.running_use).cast("I")
        self._base_starts = memoryview(table.base_starts).cast("I")
        self._bases = memoryview(table.bases).cast("H")

    def plain(self, word: str) -> str:
        return plain(word, self.table.spelling)

    def written(self, word: str) -> str:
        """A known word with its accents, in small letters."""
        number = self.number(word) if self.table.written else None
        return word if number is None else self.table.written[number] or self.table.words[number]

    def knows(self, word: str) -> bool:
        return self.plain(word) in self._numbers

    def number(self, word: str) -> int | None:
        """The word's place in order of commonness."""
        return self._numbers.get(self.plain(word))

    def stand_in(self, word: str) -> str | None:
        """For a real word too rare to be known: a cue much like it, or "". Otherwise None.

        A small table takes a word for real if it is spelled as real ones are.
        """
        rarer, word = self.table.rarer, self.plain(word)
        if self.knows(word):
            return None
        for spelling in (word, *sorted(singulars(word))):
            if word and (at := rarer.find(f" {spelling} ")) >= 0:
                return rarer[rarer.rfind("\n", 0, at) + 1 : at].partition(":")[0]
        return "" if word and triples(word) <= self.table.triples else None

    def is_marked(self, word: str, mark: Mark) -> bool:
        number = self.number(word)
        return number is not None and bool(self.table.marks[number] & mark.value)

    def cues_among(self, spellings: Iterable[str]) -> list[str]:
        """Those of these plain spellings that are everyday words, commonest first."""
        numbers = sorted(self._numbers[word] for word in self._numbers.keys() & spellings)
        return [self.table.words[n] for n in numbers if self.table.marks[n] & Mark.CUE.value]

    def roots(self, *words: str) -> set[str]:
        """The words, and all that they are forms of. Two words that share a root are one word."""
        roots = set()
        for word in map(self.plain, words):
            roots.add(word)
            number = self._numbers.get(word)
            if number is None:
                roots |= likely_stems(word, self.table.spelling)
                continue
            for base in self._bases[self._base_starts[number] : self._base_starts[number + 1]]:
                roots.add(self.table.words[base])
        return roots

    def is_repeat(self, word: str, said: Iterable[str]) -> bool:
        return not self.roots(word).isdisjoint(self.roots(*said))

    def is_rude(self, word: str) -> bool:
        """Whole words are judged, so that a harmless one may have a rude one inside it."""
        whole = self.plain(word)
        if self.knows(whole):
            return not self.table.rude.isdisjoint(self.roots(whole))
        spellings = unstretched(whole)
        if any(piece in spelling for piece in self.table.rude_anywhere for spelling in spellings):
            return True
        return not self.table.rude.isdisjoint(self.roots(*spellings, *re.split(r"[-\s]", word)))

    def complete(self, prefix: str, count: int, *, family: bool) -> list[str]:
        """The commonest words that begin so. The prefix itself may be one of them."""
        start = self.plain(prefix)
        numbers = self._alphabetical[self._place(start) : self._place(start + _AFTER_Z)].tolist()
        heapq.heapify(numbers)
        hidden = Mark.UNFIT.value if family else 0
        found: list[str] = []
        while numbers and len(found) < count:
            number = heapq.heappop(numbers)
            if not self.table.marks[number] & hidden:
                found.append(self.written(self.table.words[number]))
        return found

    def next_letters(self, prefix: str) -> str:
        """All 26 letters, the likeliest to come next first."""
        start = self.plain(prefix)
        bounds = [self._running_use[self._place(start + c)] for c in ascii_lowercase + _AFTER_Z]
        use = {c: to - at for c, (at, to) in zip(ascii_lowercase, pairwise(bounds), strict=True)}
        return "".join(sorted(_LETTERS_BY_USE, key=lambda letter: -use[letter]))

    def _place(self, spelling: str) -> int:
        return bisect_left(self._alphabetical, spelling, key=self.table.words.__getitem__)


def load_lexicon(file: Path | None = None) -> Lexicon:
    """By default, English's."""
    return Lexicon(read_table(file or shipped("assets") / TABLE))
