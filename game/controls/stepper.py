"""For one-button players the highlight steps by itself. This is its metronome."""

from collections.abc import Iterator

from game.controls.controller import Controller, Press
from game.controls.presses import Action, Interval

STEP_S = 0.8
# The first choice stays longer, since the player has only just seen the list.
FIRST_DWELL = 1.6


class Stepper:
    def __init__(self) -> None:
        self._waited: dict[Controller, float] = {}

    def restart(self, controller: Controller | None = None) -> None:
        self._waited = {
            c: steps for c, steps in self._waited.items() if controller not in (c, None)
        }

    def tick(self, steps: float, choosing: list[Controller], now: float) -> Iterator[Press]:
        """`steps` is the time passed, in steps. The highlight holds still under a press."""
        self._waited = {c: self._waited.get(c, 1 - FIRST_DWELL) for c in choosing}
        due = []
        for controller in choosing:
            if not controller.is_down:
                self._waited[controller] += steps
            if self._waited[controller] >= 1:
                self._waited[controller] = 0.0
                due.append(controller)
        for controller in due:
            yield Press(controller, Action.NEXT, Interval(now, now), is_repeat=True)
