"""The referee stands between the buttons and the rules.

It holds the clocks, the arbiter and the locks, and turns presses and passing time into commands.
"""

import math
from collections.abc import Callable, Sequence

from game.commands import TimeUp
from game.controls.arbiter import PHOTO_FINISH_S, Arbiter
from game.controls.controller import Press
from game.controls.locks import Locks
from game.controls.presses import Action, Interval
from game.controls.seats import Seat, Seats
from game.engine.timer import Timer
from game.errors import Refused
from game.linkity import cues
from game.linkity.aims import Aims
from game.linkity.clocks import limit_s
from game.linkity.rules import commands as do
from game.linkity.rules.events import Event, FloorRanOut
from game.linkity.rules.state import Beat, Floor, Game, LastWord, Lead, Race, Starter, Tie, Vote
from game.table.play import Play


class Referee:
    def __init__(
        self,
        play: Play[Game, Event],
        seats: Seats,
        cue: Callable[[cues.Cue], None],
        slowness: float = 1.0,
    ) -> None:
        self._play = play
        self._seats = seats
        self._cue = cue
        self._slowness = slowness
        house = self._house = play.game.house
        self.aims = Aims()
        self.locks = Locks(house.false_start_s)
        self.timer = Timer(limit_s(play.game, seats, slowness))
        self.round_timer = Timer(house.round_s)
        self.arbiter = Arbiter(house.tie_window_ms)
        self.tie_choice = 0
        self.let_stand: set[int] = set()
        self._heard_until = -math.inf
        self._target_since = -math.inf
        self._is_past_grace = False
        self._floor_won_by: Interval | None = None
        self._photo_finish_at: float | None = None

    @property
    def game(self) -> Game:
        return self._play.game

    @property
    def actors(self) -> tuple[int, ...]:
        """The seats whose buzz, choice or vote is awaited."""
        game = self.game
        match game.phase:
            case Starter():
                return game.seats
            case Race():
                return tuple(seat for seat in game.racers if seat not in self.locks)
            case Lead(seat) | Floor(seat) | Tie(seat):
                return (seat,)
            case Vote() as vote:
                return tuple(seat for seat in game.seats if seat not in vote.cast)
        return ()

    @property
    def targets_spoken_word(self) -> bool:
        return isinstance(self.game.phase, Floor) and self._is_past_grace

    def press(self, seat: Seat, press: Press) -> None:
        action = press.action
        try:
            match self.game.phase:
                case Vote() if action in (Action.UP, Action.DOWN):
                    self._play.do(do.CastVote(seat.id, action is Action.UP))
                case Vote():
                    pass
                case Tie(judge, tied) if seat.id == judge and action.step:
                    self.tie_choice = (self.tie_choice + action.step) % len(tied)
                    self._cue(cues.Aimed(seat.id))
                case _ if action.step:
                    self._aim(seat, action.step)
                case _ if action is Action.CHALLENGE:
                    self._challenge(seat, press.when)
                case _ if action is Action.CONFIRM:
                    self._confirm(seat, press.when.later_by(seat.delay_ms / 1000))
        except Refused as refusal:
            self._cue(cues.Denied(seat.id, str(refusal)))

    def step_back(self, seat: Seat, press: Press) -> None:
        """With one button a hold to pause begins as a buzz. It must not cost the floor's card."""
        if self._holds_floor(seat) and self._floor_won_by == press.when.later_by(
            seat.delay_ms / 1000
        ):
            self._play.do(do.StepBack(seat.id))

    def heard(self, until: float) -> None:
        self._heard_until = until
        if winners := self.arbiter.decide(until):
            self._cue(cues.RaceDecided(winners))
            self._floor_won_by = self.arbiter.buzz_of(winners[0])
            self._photo_finish_at = until + PHOTO_FINISH_S
            self._play.do(do.Buzz(winners))
            for placing in self.arbiter.placings:
                if placing.seat not in winners:
                    self._cue(cues.Beaten(placing.seat, placing.behind_ms))
        elif self._photo_finish_at is not None and until > self._photo_finish_at:
            self._photo_finish_at = None
            if (second := self.arbiter.runner_up) and not self.game.is_over:
                margin_ms = round(second.behind_ms, 1)
                self._play.do(do.PhotoFinish(self.arbiter.winners[0], second.seat, margin_ms))

    def tick(self, dt: float) -> None:
        self.locks.tick(dt)
        if self.game.is_between_rounds or self.arbiter.is_deciding:
            return
        self.round_timer.tick(dt)
        if not self._is_waiting_for_a_hold():
            self.timer.tick(dt)
        is_late = isinstance(self.game.phase, Floor) and self.timer.elapsed_s >= self._house.grace_s
        if is_late and not self._is_past_grace:
            self._is_past_grace, self._target_since = True, self._heard_until
        if self.round_timer.is_up:
            self._play.do(do.RoundTimeUp())
        elif self.timer.is_up:
            self._play.do(TimeUp())

    def changed(self, before: Game, events: Sequence[Event]) -> None:
        game, phase = self.game, self.game.phase
        for event in events:
            if isinstance(event, FloorRanOut):
                self.locks.lock(event.seat, self._house.idle_lock_s)
        is_same_turn = type(phase) is type(before.phase) and not isinstance(phase, Lead)
        if self.arbiter.is_deciding and (not is_same_turn or game.seats != before.seats):
            self.arbiter = Arbiter(self._house.tie_window_ms)
        if game.round != before.round:
            self.round_timer = Timer(self._house.round_s)
        if is_same_turn or phase == before.phase:
            return
        if len(game.pile) > len(before.pile) and not self._is_past_grace:
            self._target_since = self._heard_until
        self.timer = Timer(limit_s(game, self._seats, self._slowness))
        self.tie_choice, self.aims.on_challenge, self._is_past_grace = 0, None, False
        self.let_stand.clear()
        match phase:
            case Race():
                self.arbiter = Arbiter(self._house.tie_window_ms)
                self.locks.open_race()
            case Lead() | Vote():
                self.locks.clear()
        if isinstance(phase, Lead | Floor) and self._seats[phase.seat].controller.has_one_button:
            self.aims.reset(phase.seat)

    def _confirm(self, seat: Seat, when: Interval) -> None:
        game = self.game
        match game.phase:
            case Starter():
                self.arbiter.hear(seat.id, when)
            case Lead(player) | Floor(player) if player == seat.id:
                self._choose_card(seat)
            case Tie(judge, tied) if judge == seat.id:
                self._play.do(do.Choose(judge, tied[self.tie_choice]))
            case Race() | Beat() if seat.id not in game.racers:
                raise Refused("not twice in a row" if seat.id == game.last else "not your turn")
            case Beat():
                self._false_start(seat)
            case Race() if self.locks.stops(seat.id):
                self._cue(cues.FalseStart(seat.id))
            case Race():
                self.arbiter.hear(seat.id, when)
            case Floor() | Tie() if seat.id in game.racers:
                self._too_late(seat, when)
            case LastWord() if self._house.last_word_s is None:
                self.let_stand.add(seat.id)
                if self.let_stand | {game.last} == set(game.seats):
                    self._play.do(TimeUp())

    def _too_late(self, seat: Seat, when: Interval) -> None:
        if self.locks.stops(seat.id):
            return
        if self.arbiter.is_listening(when):
            if placing := self.arbiter.hear(seat.id, when):
                self._cue(cues.Beaten(seat.id, placing.behind_ms))
        elif isinstance(self.game.phase, Floor) and self.timer.left_s < self._house.false_start_s:
            # A floor that runs out reopens the race with no beat, which a masher would win.
            self.locks.lock(seat.id, self.timer.left_s + self._house.false_start_s)
            self._cue(cues.FalseStart(seat.id))

    def _false_start(self, seat: Seat) -> None:
        self.locks.false_start(seat.id)
        self._cue(cues.FalseStart(seat.id))

    def _choose_card(self, seat: Seat) -> None:
        # Winning the bug question is a buzz too, and a double tap there must play nothing either.
        follows_a_buzz = self._holds_floor(seat) or (self.arbiter.winners and not self.game.pile)
        if follows_a_buzz and self.timer.elapsed_s < self._house.double_tap_s - 1e-9:
            return
        if self.aims.on_challenge == seat.id:
            self._play.do(do.ChallengeCard(seat.id))
        else:
            self._play.do(do.Play(seat.id, self.aims.letter(self.game, seat.id)))

    def _aim(self, seat: Seat, step: int) -> None:
        may_challenge = seat.controller.has_one_button and self.game.top_is_open
        self.aims.move(
            self.game, seat.id, step, or_challenge=may_challenge and self._holds_floor(seat)
        )
        self._cue(cues.Aimed(seat.id))

    def _challenge(self, seat: Seat, when: Interval) -> None:
        """One button challenges on release. It is aimed at what was the target as it went down."""
        if seat.controller.has_one_button:
            began_earlier = when.end < self._target_since
            if began_earlier and not isinstance(self.game.phase, Floor):
                raise Refused("too late for that word")
            if began_earlier or self._holds_floor(seat):
                self._play.do(do.ChallengeCard(seat.id))
                return
        self._play.do((do.ChallengeWord if self.targets_spoken_word else do.ChallengeCard)(seat.id))

    def _holds_floor(self, seat: Seat) -> bool:
        return isinstance(self.game.phase, Floor) and self.game.phase.seat == seat.id

    def _is_waiting_for_a_hold(self) -> bool:
        """A clock about to run out waits for a one-button player to finish a hold."""
        phase = self.game.phase
        if not isinstance(phase, Floor | LastWord) or self.timer.left_s > self._house.double_tap_s:
            return False
        seats = [phase.seat] if isinstance(phase, Floor) else self.game.seats
        controllers = (self._seats[seat].controller for seat in seats)
        return any(c.has_one_button and c.hold_progress() > 0 for c in controllers)
