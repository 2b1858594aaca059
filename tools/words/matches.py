"""Whole matches through the rules alone: whoever thinks quickest takes the floor."""

import random
from collections.abc import Mapping, Sequence

from msgspec import Struct

from game.config.house_rules import HouseRules
from game.core.commands import NextRound, TimeUp
from game.core.letters import initial_of
from game.linkity.letters import standard_letters
from game.linkity.manners import MANNERS
from game.linkity.memory import Memory
from game.linkity.rules import commands as do
from game.linkity.rules.events import NobodyPlayed, Verdict
from game.linkity.rules.play import apply
from game.linkity.rules.rounds import new_game
from game.linkity.rules.state import Lead, Race, RoundOver, Vote
from game.linkity.turn import SHARE_WITH_BOTS_STUMPED
from game.linkity.words.lexicon import Lexicon
from game.linkity.words.mind import Idea, Mind
from tools.words.people import Person

# A match of three rounds takes about 150 steps.
STALLED_AFTER = 2000
USUAL_RULES = HouseRules()


class Followed(Struct, frozen=True):
    skill: int
    after: str
    idea: Idea


class Match:
    """The bots take the first seats, as bugs drawn by lot, and the people sit after them."""

    def __init__(
        self,
        lexicon: Lexicon,
        skills: Sequence[int],
        seed: int,
        people: Sequence[Person] = (),
        house: HouseRules = USUAL_RULES,
        letters: str = "",
    ) -> None:
        self.skills = skills
        seats = dict.fromkeys(range(len(skills) + len(people)), 0)
        self.game = new_game(house, seed, letters or standard_letters(), seats)
        # The bots' links.
        self.followed: list[Followed] = []
        self.words: list[str] = []
        self.stalemates = 0
        self.verdicts: list[bool] = []
        self._rng = rng = random.Random(seed)
        manners = rng.sample(MANNERS, len(skills))
        self._minds = {n: Mind(lexicon, skill, rng, manners[n]) for n, skill in enumerate(skills)}
        self._people = dict(enumerate(people, start=len(skills)))
        self._memory = Memory()

    def play(self) -> "Match":
        """To the end, unless it stalls."""
        for _ in range(STALLED_AFTER):
            if self.game.is_over:
                break
            self._step()
        return self

    def _step(self) -> None:
        match self.game.phase:
            case Lead(seat) if word := self._lead(seat):
                self._say(seat, word)
            case Race():
                self._race()
            case Vote(_, challenged):
                for seat in self.game.seats:
                    self._do(do.CastVote(seat, seat == challenged or self._accepts(seat)))
            case RoundOver():
                self._do(NextRound())
            case _:
                self._do(TimeUp())

    def _lead(self, seat: int) -> str | None:
        hand, said = self.game.hand(seat), self.game.said
        if person := self._people.get(seat):
            return person.lead(hand, said)
        slack = self._memory.slack(self.skills[seat])
        return self._minds[seat].lead(hand, said, self._memory.words, slack)

    def _race(self) -> None:
        after = self.game.said[-1]
        ideas = {seat: idea for seat in self.game.racers if (idea := self._idea(seat, after))}
        first = min(ideas, key=lambda seat: ideas[seat].think_s, default=None)
        if first is None or ideas[first].think_s > self._race_s(ideas):
            self._do(TimeUp())
            return
        self._do(do.Buzz((first,)))
        self._say(first, ideas[first].word)
        if first in self._minds:
            self.followed.append(Followed(self.skills[first], after, ideas[first]))

    def _idea(self, seat: int, after: str) -> Idea | None:
        hand, said, memory = self.game.hand(seat), self.game.said, self._memory
        if person := self._people.get(seat):
            return person.follow(after, hand, said)
        slack = memory.slack(self.skills[seat])
        return self._minds[seat].follow(after, hand, said, memory.words, slack)

    def _race_s(self, ideas: Mapping[int, Idea]) -> float:
        bots = self._minds.keys() & self.game.racers
        are_stumped = bots and bots.isdisjoint(ideas)
        share = SHARE_WITH_BOTS_STUMPED if are_stumped else 1
        return share * (self.game.house.stalemate_s or float("inf"))

    def _say(self, seat: int, word: str) -> None:
        """One bot weighs each word. Simulated people never challenge."""
        self._do(do.Play(seat, initial_of(word), word))
        self.words.append(word)
        if judges := [other for other in self._minds if other != seat]:
            judge, after = self._rng.choice(judges), self.game.pile[-1].after
            if self._minds[judge].doubts(after, word, is_person=seat in self._people):
                self._do(do.ChallengeCard(judge))

    def _accepts(self, seat: int) -> bool:
        card = self.game.pile[-1]
        voter = self._people[seat].mind if seat in self._people else self._minds[seat]
        return voter.accepts(card.after, card.word or "", is_person=card.seat in self._people)

    def _do(self, command: do.Command) -> None:
        self.game, events = apply(self.game, command)
        self._memory.learn(events, self.game.seats, self._minds)
        self.stalemates += NobodyPlayed() in events
        self.verdicts += [event.upheld for event in events if isinstance(event, Verdict)]
