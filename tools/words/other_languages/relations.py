"""What the lists say that two words are to each other."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import permutations

from game.linkity.words.table import Kind
from tools.words.other_languages.lists import Lists


class ListedRelations:
    def __init__(self, lists: Lists, nouns: Iterable[str]) -> None:
        """Only `nouns` are said to make a compound."""
        self._answers = answers = lists.answers
        self._nouns = set(nouns)
        self._opposites = set(map(frozenset, lists.pairs("opposites")))
        self._kinds = lists.headed("kinds")
        side_by_side = Counter(pair for line in answers.values() for pair in permutations(line, 2))
        self._relatives = [
            _by_first((word, cue) for cue, words in answers.items() for word in words),
            _by_first(pair for pair, times in side_by_side.items() if times > 1),
            _by_first(pair for pair, times in side_by_side.items() if times > 3),
            _by_first(pair for words in lists.scenes.values() for pair in permutations(words, 2)),
            _by_first(pair for words in self._kinds.values() for pair in permutations(words, 2)),
        ]

    def of(self, word: str) -> list[set[str]]:
        return [relatives.get(word, set()) for relatives in self._relatives]

    def kind(self, after: str, word: str) -> Kind:
        """A bot says this aloud, so a guessed link, which may be a coincidence, is no compound."""
        if {after, word} in self._opposites:
            return Kind.OPPOSITE
        if after in self._kinds.get(word, ()):
            return Kind.CLASS
        if word in self._kinds.get(after, ()):
            return Kind.EXAMPLE
        is_labelled = word in self._answers.get(after, ()) or after in self._answers.get(word, ())
        if is_labelled and {after, word} <= self._nouns:
            if after + word in self._nouns:
                return Kind.ENDS_COMPOUND
            if word + after in self._nouns:
                return Kind.STARTS_COMPOUND
        return Kind.GOES_WITH


def _by_first(pairs: Iterable[tuple[str, str]]) -> dict[str, set[str]]:
    found: dict[str, set[str]] = defaultdict(set)
    for one, other in pairs:
        found[one].add(other)
    return found
