"""Computer players' thumbs. Each sees only its own hand and the words on screen."""

import random
from collections.abc import Callable, Sequence
from functools import partial

from game.controls.bot_pad import BotPad
from game.controls.presses import Button
from game.controls.seats import Seat, Seats
from game.linkity.referee import Referee
from game.linkity.rules.events import Challenged, Event, Played
from game.linkity.rules.state import Card, Floor, Game, LastWord, Lead, Race, Starter, Tie, Vote
from game.linkity.words.lexicon import Lexicon
from game.linkity.words.mind import Idea, Mind

# From the least to the most seconds that a bot takes.
BUG_QUESTION_S = (1.5, 4.0)
REACTION_S = (0.25, 0.6)
LEAD_S = (1.4, 2.0)
SAYING_S = (0.8, 1.1)
DOUBT_S = (0.8, 1.3)
# Long enough to read an explanation.
VOTE_S = (2.2, 3.6)
JUDGING_S = (1.0, 1.6)
# How often a bot presses again, when a press did nothing.
RETRY_S = 1.0


class Bot:
    def __init__(self, seat: Seat, mind: Mind, rng: random.Random) -> None:
        self.seat = seat
        self.mind = mind
        self._rng = rng
        self._idea: Idea | None = None
        self._idea_for: tuple[Card | None, str] | None = None
        self._move: Callable[[], None] | None = None
        self._wait_s = 0.0

    @property
    def pad(self) -> BotPad:
        assert isinstance(self.seat.controller, BotPad)
        return self.seat.controller

    def plan(self, game: Game, word_age_s: float, is_a_persons_word: bool) -> None:
        """Chooses its move for the phase that has just begun."""
        self._move, tap = None, self.pad.tap
        match game.phase:
            case Starter():
                self._after(BUG_QUESTION_S, partial(tap, Button.A))
            case Race() if self.seat.id in game.in_turn and (idea := self._think(game)):
                self._after(REACTION_S, partial(tap, Button.A))
                self._wait_s = max(self._wait_s, idea.think_s - word_age_s)
            case Lead(seat) | Floor(seat) if seat == self.seat.id:
                idea = self._think(game) if isinstance(game.phase, Floor) else None
                word = idea.word if idea else self.mind.lead(game.hand(seat), game.said)
                self._after(SAYING_S if idea else LEAD_S, partial(self.pad.type, word))
            case Tie(judge, tied) if judge == self.seat.id:
                self._after(JUDGING_S, partial(self._judge, len(tied)))
            case LastWord():
                self._after(VOTE_S, partial(tap, Button.A))
            case Vote():
                is_fair = self._accepts(game.pile[-1], is_a_persons_word)
                self._after(VOTE_S, partial(tap, Button.UP if is_fair else Button.DOWN))

    def tick(self, dt: float, *, is_awaited: bool) -> None:
        self._wait_s -= dt
        if self._move and is_awaited and self._wait_s <= 0:
            self._wait_s = RETRY_S
            self._move()

    def _after(self, span_s: tuple[float, float], move: Callable[[], None]) -> None:
        self._wait_s, self._move = self._rng.uniform(*span_s), move

    def _think(self, game: Game) -> Idea | None:
        top, hand = game.top, game.hand(self.seat.id)
        if self._idea_for != (top, hand):
            self._idea_for = (top, hand)
            self._idea = self.mind.follow(top.word, hand, game.said) if top and top.word else None
        return self._idea

    def _judge(self, tied: int) -> None:
        """Nobody could tell them apart, so it favours none."""
        if self._rng.random() < 1 / tied:
            self.pad.tap(Button.A)
        else:
            self.pad.tap(Button.RIGHT)
            self._wait_s = REACTION_S[0]

    def _accepts(self, card: Card, is_a_persons_word: bool) -> bool:
        if card.seat == self.seat.id or not card.after or not card.word:
            return True
        return self.mind.accepts(card.after, card.word, is_person=is_a_persons_word)


class Bots:
    def __init__(
        self,
        referee: Referee,
        seats: Seats,
        lexicon: Lexicon,
        seed: int,
        explain: Callable[[int, str], None],
    ) -> None:
        self._referee = referee
        self._seats = seats
        self._lexicon = lexicon
        self._explain = explain
        self._rng = random.Random(seed)
        self._bots: dict[Seat, Bot] = {}
        self._word_age_s = 0.0
        self._doubt: tuple[Bot, float] | None = None

    def changed(self, before: Game, events: Sequence[Event]) -> None:
        game = self._referee.game
        self._take_seats()
        for event in events:
            if isinstance(event, Played):
                self._word_age_s = 0.0
                self._weigh(event.card)
            elif isinstance(event, Challenged):
                self._defend(game.pile[-1])
        if game.is_new_turn_since(before):
            for bot in self._bots.values():
                self._plan(bot)

    def tick(self, dt: float) -> None:
        self._take_seats()
        self._word_age_s += dt
        referee = self._referee
        if self._doubt and self._word_age_s >= self._doubt[1]:
            doubter, self._doubt = self._doubt[0], None
            is_target = referee.game.top_is_open and not referee.turn.targets_spoken_word
            if is_target and doubter.seat in self._bots:
                doubter.pad.tap(Button.X)
        actors = referee.actors if self._bots else ()
        for seat, bot in self._bots.items():
            bot.tick(dt, is_awaited=seat.id in actors)

    def _take_seats(self) -> None:
        """A bot may take over a seat, or give one up, at any moment."""
        seats = [seat for seat in self._seats.bots if seat.id in self._referee.game.seats]
        if seats == list(self._bots):
            return
        before, self._bots = self._bots, {}
        for seat in seats:
            if (bot := before.get(seat)) is None:
                bot = Bot(seat, Mind(self._lexicon, seat.skill, self._rng), self._rng)
                self._plan(bot)
            self._bots[seat] = bot

    def _plan(self, bot: Bot) -> None:
        game = self._referee.game
        bot.plan(game, self._word_age_s, bool(game.top and not self._seats[game.top.seat].is_bot))

    def _weigh(self, card: Card) -> None:
        """One bot weighs each word, or a table of seven would challenge seven times as often."""
        self._doubt = None
        if others := [bot for seat, bot in self._bots.items() if seat.id != card.seat]:
            bot, is_person = self._rng.choice(others), not self._seats[card.seat].is_bot
            is_odd = card.after and bot.mind.doubts(
                card.after, card.word or "", is_person=is_person
            )
            if is_odd or card.out_of_turn:
                self._doubt = (bot, self._rng.uniform(*DOUBT_S))

    def _defend(self, card: Card) -> None:
        if bot := self._bots.get(self._seats[card.seat]):
            has_link = card.after and card.word
            why = bot.mind.explain(card.after or "", card.word or "") if has_link else ""
            self._explain(card.seat, why or "Any word may lead!")
