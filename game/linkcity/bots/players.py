"""Bots at the table. They see what the screen shows, and press buttons like anyone."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from game.controls.bot_pad import BotPad
from game.controls.presses import Action, Button
from game.controls.seats import Seat, Seats
from game.linkcity.bots import minds
from game.linkcity.desks.blind import BlindDesk
from game.linkcity.desks.desk import CONE_BUTTONS, Desk
from game.linkcity.desks.matching import GuessDesk
from game.linkcity.desks.placing import SIDE_BUTTONS, BonusDesk, ConeDesk, MissDesk, PlacingDesk
from game.linkcity.level import Cell
from game.linkcity.referee import Referee
from game.linkcity.rules.state import Choice

PRESS_S = 0.3
# Before its first press. A person needs that long to read the places, or the mayor's reason.
THINKING_S = {ConeDesk: 0.6, BlindDesk: 1.5, GuessDesk: 1.4, MissDesk: 2.2, BonusDesk: 1.2}
BUTTON_FOR = {
    thing: Button[way.name] for way, thing in (*CONE_BUTTONS.items(), *SIDE_BUTTONS.items())
}
# Looks at the screen, and gives the next button, if it is time for one.
Intent = Callable[[], Button | None]


@dataclass
class _Turn:
    desk: Desk
    wait_s: float
    intent: Intent | None = None
    is_heard: bool = True


class Bots:
    def __init__(
        self, referee: Referee, seats: Seats, seed: int, speak: Callable[[Seat, str], None]
    ) -> None:
        self._referee = referee
        self._seats = seats
        self._seed = seed
        self._speak = speak
        self._turns: dict[Seat, _Turn] = {}

    def heard(self) -> None:
        """A bot waits to see what one press did before it makes the next, at any speed."""
        for seat, turn in self._turns.items():
            turn.is_heard = not seat.controller.is_down

    def tick(self, dt: float) -> None:
        desk, actors = self._referee.desk, self._referee.game.actors
        for seat in self._seats.bots:
            if seat.id not in actors or type(desk) not in THINKING_S:
                continue
            turn = self._turns.get(seat)
            if turn is None or turn.desk is not desk:
                turn = self._turns[seat] = _Turn(desk, THINKING_S[type(desk)])
            turn.wait_s -= dt
            if turn.wait_s > 0 or not turn.is_heard:
                continue
            turn.intent = turn.intent or self._make_up_mind(seat, desk)
            turn.wait_s = PRESS_S * (2 if isinstance(desk, GuessDesk) else 1)
            if button := turn.intent():
                assert isinstance(seat.controller, BotPad)
                seat.controller.tap(button)
                turn.is_heard = False

    def _make_up_mind(self, seat: Seat, desk: Desk) -> Intent:
        game = self._referee.game
        moment = (game.round, game.phase.name, len(game.sheet.cells), len(game.city.tiles))
        whim = Random(f"{self._seed} {seat.id} {moment}")
        match desk:
            case ConeDesk():
                return _placing(desk, minds.choose_cone_cell(game, seat.skill, whim))
            case MissDesk():
                return _placing(desk, minds.choose_miss_cell(game, seat.skill, whim))
            case BonusDesk():
                cell, side = minds.choose_bonus(game, seat.skill, whim)
                move = _placing(desk, cell)
                turn = BUTTON_FOR[side]
                return lambda: turn if desk.is_turning and desk.side != side else move()
            case BlindDesk():
                secret = minds.choose_secret(game, whim)
                return lambda: Button.A if desk.is_complete else BUTTON_FOR[secret[desk.count]]
        assert isinstance(desk, GuessDesk)
        return self._guessing(seat, desk, minds.choose_guess(game, seat.skill, whim))

    def _guessing(self, seat: Seat, desk: GuessDesk, wanted: Choice) -> Intent:
        """The board belongs to the people, if any are guessing. Otherwise to the deputy."""
        bots = [player for player in desk.players if player.is_bot]
        if seat is bots[0] and len(bots) < len(desk.players):
            self._speak(seat, minds.suggest(self._referee.game, wanted))

        def intent() -> Button | None:
            game = self._referee.game
            if not all(player.is_bot for player in desk.players):
                return Button.A
            if seat.id != game.deputy:
                return None if game.deputy in game.actors else Button.A
            return Button.A if desk.choice == wanted else BUTTON_FOR[wanted[desk.row_of(seat)]]

        return intent


def _placing(desk: PlacingDesk, goal: Cell) -> Intent:
    def intent() -> Button:
        is_settled = isinstance(desk, BonusDesk) and desk.is_turning
        way: Action | None = None if is_settled else desk.cursor.way_to(goal)
        return Button[way.name] if way else Button.A

    return intent
