"""Whether a word is a word at all, and whether it goes with the one before."""

import math
import random

from game.linkity.words.lexicon import Lexicon
from game.linkity.words.links import Links
from game.linkity.words.spelling import (
    LONGEST_WORD,
    halves,
    likely_stems,
    respellings,
    slips,
    unstretched,
)

# Closeness below which a word is voted down. People think of links that no table has.
FAIR_FROM_A_PERSON = 0.115
# The table knows less about a word that has no labelled links.
FAIR_WITH_A_RARER_WORD = 0.09
FAIR_BY_A_STAND_IN = 0.0
FAIR_FROM_A_BOT = (0.55, 0.85)
# A failed challenge costs two cards, so a word must fall this far short to be worth one.
SURE_MARGIN = 0.06

# By its length, how close a misspelt word must be. Short nonsense is one slip from many words.
FAIR_WHEN_MENDED = {3: 1.1, 4: 0.9, 5: 0.65, 6: 0.45, 7: 0.3}
FAIR_WHEN_JOINED = 0.45


class Judge:
    def __init__(self, lexicon: Lexicon, rng: random.Random) -> None:
        self._lexicon = lexicon
        self._links = Links(lexicon)
        # Bots differ in this, so that a vote on a stretch can split.
        self._fair_from_a_bot = rng.uniform(*FAIR_FROM_A_BOT)

    def shortfall(self, after: str | None, word: str, *, is_person: bool) -> float:
        """How far the word is from fair: 0 or less if it stands, and infinite if it is no word.

        Any real word may lead, or follow a word that the table cannot place.
        """
        word = self._lexicon.plain(word)
        # A stand-in is too rough a likeness to vote a word down by.
        is_placed = after and self._lexicon.stand_in(after) is None
        cue = self._links.understood(after) if after and is_placed else None
        if self._lexicon.knows(word):
            return self._bar(cue, word, is_person) - self._closeness(cue, word) if cue else 0.0
        if self._was_meant(cue, word):
            return 0.0
        stand_in = self._lexicon.stand_in(word)
        if stand_in is None:
            return math.inf
        return FAIR_BY_A_STAND_IN - self._closeness(cue, stand_in) if cue and stand_in else 0.0

    def _bar(self, cue: str, word: str, is_person: bool) -> float:
        if not is_person:
            return self._fair_from_a_bot
        is_everyday = all(self._lexicon.cues_among(self._lexicon.roots(w)) for w in (cue, word))
        bar = FAIR_FROM_A_PERSON if is_everyday else FAIR_WITH_A_RARER_WORD
        return bar - self._lexicon.table.leniency

    def _was_meant(self, cue: str | None, word: str) -> bool:
        """A slip or a new compound is forgiven if what it stands for plainly fits."""
        if not min(FAIR_WHEN_MENDED) <= len(word) <= LONGEST_WORD:
            return False
        if cue is None:
            return self._links.understood(word) is not None
        bars = self._readings(word)
        if self._lexicon.is_repeat(cue, bars):
            return False
        return any(self._closeness(cue, meant) >= bar for meant, bar in bars.items())

    def _readings(self, word: str) -> dict[str, float]:
        """The known words that it may stand for, and how close each would have to be.

        A compound stands for its first part, or "zoodog" would shed a Z after "cat".
        """
        knows, spelling = self._lexicon.knows, self._lexicon.table.spelling
        firsts = [first for first, last in halves(word) if knows(first) and knows(last)]
        mended = {*slips(word), *unstretched(word)}
        mended.update(respellings(word, spelling), likely_stems(word, spelling))
        bar = FAIR_WHEN_MENDED.get(len(word), FAIR_FROM_A_PERSON)
        return dict.fromkeys(firsts, FAIR_WHEN_JOINED) | dict.fromkeys(filter(knows, mended), bar)

    def _closeness(self, cue: str, word: str) -> float:
        return self._links.closeness(cue, word) or 0.0
