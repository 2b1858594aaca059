"""Computer players. They press buttons at random legal moments."""

import random

from game.controls.bot_pad import BotPad
from game.controls.presses import Button
from game.controls.seats import Seats
from game.linkity.referee import Referee
from game.linkity.rules.state import Race, Vote


class Bots:
    def __init__(self, referee: Referee, seats: Seats, seed: int) -> None:
        self._referee = referee
        self._seats = seats
        self._rng = random.Random(seed)

    def tick(self, dt: float) -> None:
        game, rng = self._referee.game, self._rng
        for seat in self._seats.bots:
            pad = seat.controller
            assert isinstance(pad, BotPad)
            if seat.id not in self._referee.actors:
                continue
            if isinstance(game.phase, Vote):
                if rng.random() < dt:
                    pad.tap(rng.choice((Button.UP, Button.DOWN)))
            elif isinstance(game.phase, Race):
                if rng.random() < dt / 2:
                    pad.tap(Button.X if rng.random() < 0.1 else Button.A)
            elif rng.random() < 3 * dt:
                pad.tap(rng.choice((Button.A, Button.RIGHT)))
