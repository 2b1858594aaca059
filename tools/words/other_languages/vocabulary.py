"""Chooses the words that the table knows: the commonest that a dictionary of forms also has."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping

from game.linkity.words.spelling import likely_stems, triples
from tools.words import labels
from tools.words.models import WebVectors
from tools.words.other_languages.lists import Lists
from tools.words.vocabulary import RANK_FLOOR, Vocabulary

WORDS = 52_000
WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
UNRANKED = 500_000
# A form of an everyday word is kept as if it were this many times as common, to catch repeats.
FORM_BOOST = 8
# For the speller. "The" is the commonest word in print, and nobody plays it or an inflection.
GRAMMAR_WORDS, GRAMMAR_PENALTY, UNLISTED_PENALTY = 300, 12, 2
# Fewer words than this with a triple may be all abbreviations and foreign names.
LEAST_WITH_A_TRIPLE = 2


class Dictionary:
    """`lemmas` gives the base of each form, both as they are written."""

    def __init__(self, lists: Lists, lemmas: Mapping[str, str], web: WebVectors) -> None:
        self._lists = lists
        self._web = web
        self._same = lists.pairs("same")
        self._lemmas: dict[str, set[str]] = defaultdict(set)
        self.written: dict[str, str] = {}
        for form in web.rank:
            word = lists.plain(form)
            is_a_word = WORD.fullmatch(form) and word.isascii() and form[1:].islower()
            if is_a_word and (lemma := lemmas.get(form)):
                self._lemmas[word].add(lists.plain(lemma))
                self.written.setdefault(word, form)
        self._real = set(self.written)
        for form, base in labels.pairs("same", lists.code):
            self._lemmas[lists.plain(form)].add(lists.plain(base))
            self.written.setdefault(lists.plain(form), form)
        for name in "rude", "unfit":
            for word in labels.listed(name, lists.code):
                self.written.setdefault(lists.plain(word), word)
        self.written |= lists.written

    def triples(self) -> frozenset[str]:
        counts = Counter(triple for word in self._real for triple in triples(word))
        return frozenset(triple for triple, n in counts.items() if n >= LEAST_WITH_A_TRIPLE)

    def vocabulary(self) -> Vocabulary:
        lists, everyday = self._lists, self._lists.answers
        rude = set(lists.listed("rude")) - everyday.keys()
        shunned = rude | (set(lists.listed("unfit")) - everyday.keys())
        bases = {word: self._bases(word) for word in self.written}

        def worth(word: str) -> tuple[float, str]:
            is_form = not everyday.keys().isdisjoint(bases[word])
            is_listed = word in everyday or word in shunned
            return 0 if is_listed else self._rank(word) / (FORM_BOOST if is_form else 1), word

        kept = set(sorted(self.written, key=worth)[:WORDS])
        kept |= {base for word in kept for base in bases[word] if base in self.written}
        bases = {word: bases[word] & kept for word in kept}
        words = self._by_commonness(bases)
        delicate = shunned | set(lists.listed("delicate"))
        head_of = self._heads(words, bases, delicate)
        return Vocabulary(
            words=words,
            bases=bases,
            heads=[word for word in words if head_of[word] == word],
            head_of=head_of,
            names={word for word in words if self.written[word][0].isupper()},
            rude=rude,
            unfit={word for word in words if word in shunned or bases[word] & shunned},
            delicate=delicate,
            answers=everyday,
            sayable=[word for word in words if word in everyday],
            todays={},
            common=[],
        )

    def _bases(self, word: str) -> set[str]:
        """The dictionary gives one base where there may be two, and takes nouns for verbs."""
        everyday, lemmas = self._lists.answers, self._lemmas[word]
        if word in everyday:
            return {base for form, base in self._same if form == word} - {word}
        if word in lemmas and everyday.keys().isdisjoint(lemmas):
            return set()
        stems = likely_stems(word, self._lists.spelling) & everyday.keys()
        is_placed = not everyday.keys().isdisjoint(lemmas)
        stems = {stem for stem in stems if not is_placed or self._lemmas[stem] & lemmas}
        return (lemmas | stems) - {word}

    def _rank(self, word: str) -> int:
        return self._web.rank.get(self.written[word], UNRANKED)

    def _by_commonness(self, bases: dict[str, set[str]]) -> list[str]:
        everyday = self._lists.answers
        given = Counter(word for words in everyday.values() for word in words)

        def rarity(word: str) -> tuple[float, str]:
            rank = self._rank(word)
            if word in everyday:
                return (min(rank, WORDS) + RANK_FLOOR) / (2 + given[word]), word
            is_grammar = bases[word] or rank < GRAMMAR_WORDS
            return (rank + RANK_FLOOR) * (GRAMMAR_PENALTY if is_grammar else UNLISTED_PENALTY), word

        return sorted(bases, key=rarity)

    def _heads(
        self, words: list[str], bases: dict[str, set[str]], delicate: set[str]
    ) -> dict[str, str]:
        """Rare words share their vectors in the source, and so they can share a row."""
        everyday, place = self._lists.answers, {word: at for at, word in enumerate(words)}
        first_with: dict[int | None, str] = {}
        head_of = {}
        for word in words:
            if word in everyday or word in delicate:
                head_of[word] = word
            elif not bases[word]:
                head_of[word] = first_with.setdefault(self._web.row_of(self.written[word]), word)
        for word in words:
            if word not in head_of:
                heads = [head_of[base] for base in bases[word] if base in head_of]
                head_of[word] = min(heads, key=place.__getitem__, default=word)
        return head_of
