"""A round of Linkity."""

from collections.abc import Sequence
from typing import Any

from game.controls.controller import Controller, Press
from game.controls.presses import Action, Lamp, Mode
from game.controls.seats import Seat
from game.linkity import cues
from game.linkity.bots import Bots
from game.linkity.referee import Referee
from game.linkity.rules.events import Event, Verdict
from game.linkity.rules.state import Beat, Floor, Game, Lead, Race, Starter, Tie, Vote
from game.linkity.view import wording
from game.linkity.view.table import TableView
from game.table.play import Host, Play
from game.table.room import Room
from game.table.round_scene import RoundScene
from game.ui.brush import Brush
from game.ui.prompts import draw_strip

ROUND_OVER_S = 1.8
VERDICT_S = 1.4


class LinkityScene(RoundScene[Game, Event]):
    name = "linkity"
    music = ("linkity", 0.45)

    def __init__(self, room: Room, play: Play[Game, Event], host: Host) -> None:
        super().__init__(room, play, host)
        slowness = room.preferences.settings.access.slower_timers
        self.referee = Referee(play, room.seats, self._cue, slowness)
        self._view = TableView(room, self.referee, self.notice)
        self._bots = Bots(self.referee, room.seats, play.plan.seed + play.game.round)
        self._linger_s = ROUND_OVER_S
        self._actors: tuple[int, ...] = ()
        if not play.game.is_between_rounds:
            room.speaker.play("deal")

    @property
    def can_pause(self) -> bool:
        """A pause waits for the floor to end, if it is ever going to."""
        has_floor = isinstance(self.game.phase, Floor) and self.referee.timer.limit_s is not None
        return not has_floor and not self.referee.arbiter.is_deciding

    def mode(self, controller: Controller) -> Mode:
        seat = self.room.seats.of(controller)
        match self.game.phase:
            case Vote():
                return Mode.VOTE
            case Lead(player) | Floor(player) | Tie(player) if seat and seat.id == player:
                return Mode.CHOOSE
            case Starter() | Beat() | Race() | Floor() | Tie():
                return Mode.RACE
        return Mode.WAIT

    def lamp(self, seat: Seat) -> Lamp:
        if seat.id not in self._actors:
            return Lamp.OFF
        return Lamp.YOURS if isinstance(self.game.phase, Lead | Floor | Tie) else Lamp.READY

    def press(self, press: Press) -> None:
        if press.action is Action.START and (seat := self.room.seats.of(press.controller)):
            self.referee.step_back(seat, press)
        super().press(press)

    def seat_press(self, seat: Seat, press: Press) -> None:
        if press.action in (Action.CONFIRM, Action.CHALLENGE):
            self._view.pressed(seat.id)
        self.referee.press(seat, press)
        self._report_actors()

    def heard(self, until: float) -> None:
        self.referee.heard(until)
        super().heard(until)

    def advance(self, dt: float) -> None:
        self.referee.tick(dt)
        self._report_actors()
        self._bots.tick(dt)

    def tick(self, dt: float) -> None:
        super().tick(dt)
        if self.host.is_replay:
            self.referee.timer.tick(dt)
        if self.game.is_between_rounds and not self.is_paused:
            self._linger_s -= dt
            if self._linger_s <= 0:
                self.host.show_scores()

    def changed(self, before: Game, events: Sequence[Event]) -> None:
        self.referee.changed(before, events)
        self._view.changed(before, events)
        if self.game.is_between_rounds and any(isinstance(event, Verdict) for event in events):
            self._linger_s += VERDICT_S

    def public_state(self) -> dict[str, Any]:
        game = self.game
        self._actors = self.referee.actors
        return {
            "phase": game.phase.name,
            "round": game.round,
            "actors": self.numbers(self._actors),
            "hands": [player.hand for player in game.players],
            "chips": [player.chips for player in game.players],
            "deck": len(game.deck),
            "last": None if game.last is None else game.seats.index(game.last),
        }

    def draw(self, brush: Brush) -> None:
        seats = self.room.seats
        self._view.draw(brush, is_hidden=self.is_paused)
        if not self.is_paused:
            is_one_players_turn = isinstance(self.game.phase, Lead | Tie)
            readers = [seats[seat] for seat in self._actors] if is_one_players_turn else seats
            draw_strip(brush, wording.prompts(self.referee, seats), readers, self.mode)

    def _cue(self, cue: cues.Cue) -> None:
        if isinstance(cue, cues.RaceDecided):
            self.room.trace.write("race", winners=self.numbers(cue.winners))
        self._view.cue(cue)

    def _report_actors(self) -> None:
        """Locks change who is awaited without changing the game."""
        if self.referee.actors != self._actors:
            self.report()
