"""What WordNet and spelling say about two words."""

import re
from collections import defaultdict

from game.linkity.words.table import Kind
from tools.words import labels
from tools.words.vocabulary import Vocabulary
from tools.words.wordnet import Sense, WordNet

# Rarer senses give true links that nobody would think of.
SENSES = 3
SHORTEST_HALF = 3
_POINTERS = ("!", "@ @i", "~ ~i", "%p %m %s", "#p #m #s", "& ^ = * >", "+ \\")
# The pointers, then the same sense, words of the definition, words of its examples, and compounds.
RELATIONS = len(_POINTERS) + 4


class Relations:
    def __init__(self, vocabulary: Vocabulary, wordnet: WordNet) -> None:
        self._vocabulary = vocabulary
        self._wordnet = wordnet
        self._opposites = {frozenset(pair) for pair in labels.pairs("opposites")}
        self._phrases = wordnet.phrases()
        self._compounds = {
            (word[:cut], word[cut:])
            for word in vocabulary.words
            if word not in vocabulary.unfit
            for cut in range(SHORTEST_HALF, len(word) - SHORTEST_HALF + 1)
            if word[:cut] in vocabulary.bases and word[cut:] in vocabulary.bases
        }
        self._partners: dict[str, set[str]] = defaultdict(set)
        for first, second in self._phrases | self._compounds:
            self._partners[first].add(second)
            self._partners[second].add(first)

    def of(self, word: str) -> list[set[str]]:
        """The word's relatives, in RELATIONS sets."""
        wordnet = self._wordnet
        senses = wordnet.senses(word, SENSES)
        glosses = [sense.gloss.partition('"') for sense in senses]
        return [
            *(self._pointed(senses, symbols, word) for symbols in _POINTERS),
            {other for sense in senses for other in sense.words},
            self._words_in(" ".join(definition for definition, _, _ in glosses)),
            self._words_in(" ".join(examples for _, _, examples in glosses)),
            self._partners[word],
        ]

    def kind(self, after: str, word: str) -> Kind:
        """A bot says this aloud, so only the commonest senses of both words count."""
        if {after, word} in self._opposites:
            return Kind.OPPOSITE
        for pairs, ends, starts in (
            (self._compounds, Kind.ENDS_COMPOUND, Kind.STARTS_COMPOUND),
            (self._phrases, Kind.ENDS_PHRASE, Kind.STARTS_PHRASE),
        ):
            if (after, word) in pairs or (word, after) in pairs:
                return ends if (after, word) in pairs else starts
        if word in self._pointed(self._wordnet.senses(after, 2, "var"), "!", after):
            return Kind.OPPOSITE
        if any(sense in self._wordnet.senses(word, 1) for sense in self._wordnet.senses(after, 1)):
            return Kind.SAME
        if {after, word} & self._vocabulary.names:
            return Kind.GOES_WITH
        for symbols, steps, up, down in (
            ("@", 6, Kind.CLASS, Kind.EXAMPLE),
            ("#p", 1, Kind.WHOLE, Kind.PART),
        ):
            if self._leads(after, word, symbols, steps):
                return up
            if self._leads(word, after, symbols, steps):
                return down
        return Kind.GOES_WITH

    def _leads(self, start: str, goal: str, symbols: str, steps: int) -> bool:
        if not (self._is_thing(start) and self._is_thing(goal)):
            return False
        senses, goals = self._wordnet.senses(start, 1, "n"), self._wordnet.senses(goal, 1, "n")
        for _ in range(steps):
            senses = [to for sense in senses for to, _ in self._wordnet.pointed(sense, symbols)]
            if goals[0] in senses:
                return True
        return False

    def _is_thing(self, word: str) -> bool:
        counts = {part: len(self._wordnet.index[part].get(word, [])) for part in "nva"}
        return counts["n"] >= max(1, counts["v"], counts["a"])

    def _pointed(self, senses: list[Sense], symbols: str, word: str) -> set[str]:
        found = (self._wordnet.pointed(sense, symbols, word) for sense in senses)
        return {other for targets in found for _, words in targets for other in words}

    def _words_in(self, text: str) -> set[str]:
        words = set(re.findall(r"[a-z]+", text.lower()))
        return words.union(*(self._vocabulary.bases.get(word, ()) for word in words))
