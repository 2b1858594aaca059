"""A computer player's thinking. It is told only what the screen shows."""

import random
from collections.abc import Iterable

from msgspec import Struct

from game.linkity.words.lexicon import Lexicon
from game.linkity.words.links import Link, Links
from game.linkity.words.picks import easy_words
from game.linkity.words.reasons import reason
from game.linkity.words.table import Mark

# A weaker link is a stretch.
SOUND = 0.3

LONGEST_THINK_S = 11.5
THINK_SPREAD = 0.1
WHIM = 0.15
# A word with links of its own keeps the chain going.
CUE_APPEAL = 0.12

# Closeness below which a word is voted down. People think of links that no table has.
FAIR_FROM_A_PERSON = 0.145
# The table knows less about a word that has no labelled links.
FAIR_WITH_A_RARER_WORD = 0.1
FAIR_FROM_A_BOT = (0.55, 0.85)
# A failed challenge costs two cards, so a word must fall this far short to be worth one.
SURE_MARGIN = 0.06


class Idea(Struct, frozen=True):
    word: str
    strength: float
    think_s: float


class Skill(Struct, frozen=True, kw_only=True):
    quickest_s: float
    # Added in full for a link of no strength.
    groping_s: float
    # The chance of overlooking a link of no strength. The strongest are never overlooked.
    overlooks: float
    stretches: float
    # How much it prefers to be rid of an awkward letter.
    thrift: float
    challenges: float


SKILLS = (
    Skill(quickest_s=4.0, groping_s=6.0, overlooks=0.5, stretches=0.5, thrift=0.0, challenges=0.3),
    Skill(quickest_s=2.2, groping_s=6.0, overlooks=0.0, stretches=0.7, thrift=0.3, challenges=0.5),
    Skill(quickest_s=1.3, groping_s=4.5, overlooks=0.0, stretches=0.8, thrift=0.45, challenges=0.7),
)


class Mind:
    def __init__(self, lexicon: Lexicon, skill: int, rng: random.Random) -> None:
        self._lexicon = lexicon
        self._links = Links(lexicon)
        self._skill = SKILLS[skill]
        self._rng = rng
        # Bots differ in this, so that a vote on a stretch can split.
        self._fair_from_a_bot = rng.uniform(*FAIR_FROM_A_BOT)

    def lead(self, hand: str, said: Iterable[str]) -> str:
        """A lead needs no link, so it is the moment to shed the most awkward letter."""
        letter = max(hand.lower(), key=self._lexicon.table.awkwardness.__getitem__)
        return self._rng.choice(easy_words(self._lexicon, letter, said, at_least=1))

    def follow(self, after: str, hand: str, said: Iterable[str]) -> Idea | None:
        """Ask once for each word: asking again would be a second chance to stretch."""
        skill, rng = self._skill, self._rng
        links = [
            link
            for link in self._links.playable(after, hand, said)
            if rng.random() >= skill.overlooks * (1 - link.strength)
        ]
        choices = [link for link in links if link.strength >= SOUND]
        if not choices and rng.random() < skill.stretches:
            choices = links[:1]
        if not choices:
            return None
        link = max(choices, key=self._appeal)
        think_s = skill.quickest_s + skill.groping_s * (1 - link.strength)
        think_s *= rng.lognormvariate(0, THINK_SPREAD)
        return Idea(link.word, link.strength, min(think_s, LONGEST_THINK_S))

    def doubts(self, after: str, word: str, *, is_person: bool) -> bool:
        """Whether to challenge. It never challenges a word that it would vote for."""
        is_far_fetched = self._shortfall(after, word, is_person) > SURE_MARGIN
        return is_far_fetched and self._rng.random() < self._skill.challenges

    def accepts(self, after: str, word: str, *, is_person: bool) -> bool:
        return self._shortfall(after, word, is_person) <= 0

    def explain(self, after: str, word: str) -> str:
        return reason(self._lexicon, after, word)

    def _appeal(self, link: Link) -> float:
        return (
            link.strength
            + self._skill.thrift * self._lexicon.table.awkwardness[link.word[0]]
            + CUE_APPEAL * self._lexicon.is_marked(link.word, Mark.CUE)
            + self._rng.uniform(0, WHIM)
        )

    def _shortfall(self, after: str, word: str, is_person: bool) -> float:
        """How far the link is from fair. An unknown word has the benefit of the doubt."""
        closeness = self._links.closeness(after, word)
        if closeness is None:
            return 0.0
        if not is_person:
            return self._fair_from_a_bot - closeness
        is_everyday = all(self._lexicon.cues_among(self._lexicon.roots(w)) for w in (after, word))
        return (FAIR_FROM_A_PERSON if is_everyday else FAIR_WITH_A_RARER_WORD) - closeness
