"""What WordNet and spelling say about two words."""

import re
from collections import defaultdict
from typing import Protocol

from game.linkity.words.table import Kind
from tools.words import labels
from tools.words.vocabulary import Vocabulary
from tools.words.wordnet import ANIMALS, PLANTS, Sense, WordNet

# Rarer senses give true links that nobody would think of.
SENSES = 3
SENSES_IN_A_VOTE = 4
SHORTEST_HALF = 3
_CLOSE_POINTERS = "! @ & ^ = * > + $ %p #p %s #s"
_POINTERS = ("!", "@ @i", "~ ~i", "%p %m %s", "#p #m #s", "& ^ = * >", "+ \\")
# The pointers, then the same sense, words of the definition, words of its examples, and compounds.


class Related(Protocol):
    def of(self, word: str) -> list[set[str]]: ...

    def kind(self, after: str, word: str) -> Kind: ...


class Relations:
    def __init__(self, vocabulary: Vocabulary, wordnet: WordNet) -> None:
        self._vocabulary = vocabulary
        self._wordnet = wordnet
        self._opposites = {frozenset(pair) for pair in labels.pairs("opposites")}
        self._classes = set(labels.listed("classes"))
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
        self._paired: dict[str, set[str]] = defaultdict(set)
        for first, second in wordnet.pairings():
            self._paired[first].add(second)

    def of(self, word: str) -> list[set[str]]:
        """The word's relatives, a set for each kind of relation."""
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

    def kin(self, word: str) -> set[str]:
        """The closest relatives, in more senses than a bot would think of, and phrases' halves."""
        senses = self._wordnet.senses(word, SENSES_IN_A_VOTE)
        defining = " ".join(s.gloss.partition('"')[0] for s in self._wordnet.senses(word, 2))
        return set().union(
            *(sense.words for sense in senses),
            self._pointed(senses, _CLOSE_POINTERS, word),
            {other for other in self._words_in(defining) if other in self._vocabulary.answers},
            self._partners[word],
            self._paired[word],
        )

    def sayings(self) -> set[tuple[str, str]]:
        cues = self._vocabulary.answers
        phrases = {(one, other) for one, other in self._phrases if one in cues and other in cues}
        thoughts = labels.headed("second_thoughts")
        return phrases | {(cue, word) for cue, words in thoughts.items() for word in words}

    def kind(self, after: str, word: str) -> Kind:
        """A bot says this aloud, so a guessed link, which may be a coincidence, is given none."""
        answers = self._vocabulary.answers
        if {after, word} in self._opposites:
            return Kind.OPPOSITE
        if word not in answers.get(after, ()) and after not in answers.get(word, ()):
            return Kind.GOES_WITH
        for holds, forwards, backwards in (
            (self._is_compound, Kind.ENDS_COMPOUND, Kind.STARTS_COMPOUND),
            (self._is_synonym, Kind.SAME, Kind.SAME),
            (self._is_kind_of, Kind.CLASS, Kind.EXAMPLE),
            (self._is_phrase, Kind.ENDS_PHRASE, Kind.STARTS_PHRASE),
            (self._is_part_of, Kind.WHOLE, Kind.PART),
        ):
            if holds(after, word):
                return forwards
            if holds(word, after):
                return backwards
        return Kind.GOES_WITH

    def _is_compound(self, first: str, second: str) -> bool:
        return (first, second) in self._compounds

    def _is_phrase(self, first: str, second: str) -> bool:
        """WordNet names thousands of species, and nobody has heard of the tiger cat."""
        senses = self._wordnet.senses(f"{first}_{second}", 1, "n")
        return bool(senses) and senses[0].topic not in (ANIMALS, PLANTS)

    def _is_synonym(self, one: str, other: str) -> bool:
        sense = self._main_sense(one)
        return sense is not None and sense == self._main_sense(other)

    def _is_kind_of(self, word: str, wider: str) -> bool:
        return wider in self._classes and self._leads(word, wider, "@", steps=8)

    def _is_part_of(self, word: str, whole: str) -> bool:
        return self._leads(word, whole, "#p", steps=1)

    def _leads(self, start: str, goal: str, symbols: str, steps: int) -> bool:
        first, last = self._main_sense(start), self._main_sense(goal)
        senses = [first] if first and first.part == "n" else []
        for _ in range(steps):
            senses = [to for sense in senses for to, _ in self._wordnet.pointed(sense, symbols)]
            if last in senses:
                return True
        return False

    def _main_sense(self, word: str) -> Sense | None:
        """A name has none that is worth saying: "the Paris is part of the France"."""
        if word in self._vocabulary.names:
            return None
        part = max("nva", key=lambda part: len(self._wordnet.index[part].get(word, ())))
        return next(iter(self._wordnet.senses(word, 1, part)), None)

    def _pointed(self, senses: list[Sense], symbols: str, word: str) -> set[str]:
        found = (self._wordnet.pointed(sense, symbols, word) for sense in senses)
        return {other for targets in found for _, words in targets for other in words}

    def _words_in(self, text: str) -> set[str]:
        words = set(re.findall(r"[a-z]+", text.lower()))
        return words.union(*(self._vocabulary.bases.get(word, ()) for word in words))
