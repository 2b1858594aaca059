"""The host's side of the quiz: which score is picked, and what the host's buttons do to it."""

from game.controls.presses import Action
from game.quiz.rules import Floor, Game, Score

# A handset has no directions: blue gives a point, yellow takes one, and orange picks.
GIVE = (Action.UP, Action.PREVIOUS)
TAKE = (Action.DOWN, Action.BACK)
PICK = (Action.LEFT, Action.RIGHT, Action.NEXT)


class Scorer:
    def __init__(self, game: Game) -> None:
        self.picked = game.seats[0]
        self._steps = 0

    def changed(self, before: Game, game: Game) -> None:
        if isinstance(game.phase, Floor) and not isinstance(before.phase, Floor):
            self.picked, self._steps = game.phase.finish.winners[0], 0
        elif self.picked not in game.seats:
            self.picked = game.seats[0]

    def press(self, game: Game, action: Action) -> Score | None:
        if action in PICK:
            number = game.seats.index(self.picked) + action.step
            self.picked = game.seats[number % len(game.seats)]
        elif action in GIVE + TAKE:
            return Score(self.picked, 1 if action in GIVE else -1)
        return None

    def step(self, floor: Floor) -> None:
        """For a host with one button, the offer steps by itself."""
        self._steps += 1
        self.picked = self.offer(floor).seat

    def offer(self, floor: Floor) -> Score:
        offers = [Score(seat, points) for points in (1, -1) for seat in floor.finish.winners]
        return offers[self._steps % len(offers)]
