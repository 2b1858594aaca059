"""A computer player's thinking. It is told only what the screen shows."""

import math
import random
from collections.abc import Collection, Iterable

from msgspec import Struct

from game.linkity.manners import PLAIN, Manner
from game.linkity.words.judge import SURE_MARGIN, Judge
from game.linkity.words.lexicon import Lexicon
from game.linkity.words.links import Link, Links
from game.linkity.words.picks import easy_words
from game.linkity.words.reasons import reason
from game.linkity.words.table import Mark

# A weaker link is a stretch.
SOUND = 0.3

LONGEST_THINK_S = 11.5
SHORTEST_THINK_S = 1.05
THINK_SPREAD = PLAIN.spread
# No taste or whim makes a bot pass over a link that is this much stronger.
LEEWAY = 0.3
WHIM = 0.2
SUBJECT_APPEAL = 0.3
# Against a word that is in every other match, or was in an earlier round of this one.
STALENESS = 0.35
# A bot leads on one of this many of its most awkward letters.
LETTERS_TO_LEAD = 3
LEADS_ON_A_SUBJECT = 0.75
# A pause can grow only so long. Past this slack a bot also wastes its leads on easy letters,
# and draws a blank, with this chance for each further unit.
CARELESS_FROM_SLACK = 1.8
BLANKS = 0.3
# A word with links of its own keeps the chain going.
CUE_APPEAL = 0.12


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
    Skill(quickest_s=2.6, groping_s=4.5, overlooks=0.0, stretches=0.6, thrift=0.15, challenges=0.5),
)


class Mind:
    def __init__(
        self, lexicon: Lexicon, skill: int, rng: random.Random, manner: Manner = PLAIN
    ) -> None:
        self._lexicon = lexicon
        self._links = Links(lexicon)
        self._skill = SKILLS[skill]
        self._rng = rng
        self.manner = manner
        scenes = lexicon.table.scenes
        self._subjects = {word for name in manner.subjects for word in scenes.get(name, ())}
        self._judge = Judge(lexicon, rng)

    def lead(
        self, hand: str, said: Iterable[str], earlier: Collection[str] = (), slack: float = 1.0
    ) -> str:
        """A lead needs no link, so it may shed an awkward letter, or bring up a subject."""
        lexicon, said = self._lexicon, tuple(said)
        letters = sorted(sorted(set(hand.lower())), key=lexicon.table.awkwardness.__getitem__)
        if slack > CARELESS_FROM_SLACK:
            letters.reverse()
        choices = [
            word
            for letter in letters[-LETTERS_TO_LEAD:]
            for word in easy_words(lexicon, letter, said, at_least=1)
        ]
        choices = [word for word in choices if not self._is_stale(word, earlier)] or choices
        favourites = [word for word in choices if word in self._subjects]
        if favourites and self._rng.random() < LEADS_ON_A_SUBJECT:
            return lexicon.written(self._rng.choice(favourites))
        on_the_letter = [word for word in choices if word[0] == letters[-1]]
        return lexicon.written(self._rng.choice(on_the_letter or choices))

    def follow(
        self,
        after: str,
        hand: str,
        said: Iterable[str],
        earlier: Collection[str] = (),
        slack: float = 1.0,
    ) -> Idea | None:
        """Ask once for each word: asking again would be a second chance to stretch.

        `earlier` are the words of the match so far. With more `slack` it pauses longer,
        stretches less, and minds its hand less.
        """
        skill, rng = self._skill, self._rng
        if rng.random() < BLANKS * (slack - CARELESS_FROM_SLACK):
            return None
        links = [
            link
            for link in self._links.playable(after, hand, said)
            if rng.random() >= skill.overlooks * (1 - link.strength)
        ]
        choices = [link for link in links if link.strength >= SOUND]
        if not choices and rng.random() < skill.stretches / slack:
            choices = links[:1]
        if not choices:
            return None
        choices = [link for link in choices if link.strength >= choices[0].strength - LEEWAY]
        link = max(choices, key=lambda link: self._appeal(link, earlier, slack))
        return Idea(self._lexicon.written(link.word), link.strength, self._think_s(link, slack))

    def doubts(self, after: str | None, word: str, *, is_person: bool) -> bool:
        """Whether to challenge: nonsense always, and never a word that it would vote for."""
        shortfall = self._judge.shortfall(after, word, is_person=is_person)
        if math.isinf(shortfall):
            return True
        return (
            shortfall > SURE_MARGIN
            and self._rng.random() < self._skill.challenges * self.manner.challenges
        )

    def accepts(self, after: str | None, word: str, *, is_person: bool) -> bool:
        return self._judge.shortfall(after, word, is_person=is_person) <= 0

    def explain(self, after: str, word: str) -> str:
        return reason(self._lexicon, after, word)

    def _think_s(self, link: Link, slack: float) -> float:
        skill, manner = self._skill, self.manner
        groping_s = skill.groping_s * manner.groping * (1 - link.strength)
        think_s = slack * (skill.quickest_s * manner.pause + groping_s)
        think_s *= self._rng.lognormvariate(0, manner.spread)
        return min(max(think_s, SHORTEST_THINK_S), LONGEST_THINK_S)

    def _appeal(self, link: Link, earlier: Collection[str], slack: float) -> float:
        return (
            link.strength
            + self._skill.thrift / slack * self._lexicon.table.awkwardness[link.word[0]]
            + CUE_APPEAL * self._lexicon.is_marked(link.word, Mark.CUE)
            + SUBJECT_APPEAL * (link.word in self._subjects)
            - STALENESS * self._is_stale(link.word, earlier)
            + self._rng.uniform(0, WHIM)
        )

    def _is_stale(self, word: str, earlier: Collection[str]) -> bool:
        return word in self._lexicon.table.worn or self._lexicon.written(word) in earlier
