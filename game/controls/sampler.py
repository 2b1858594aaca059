"""Polls SDL and stamps what it finds, because pygame's events carry no time of their own."""

from bisect import bisect_left
from collections import deque
from dataclasses import dataclass
from itertools import accumulate

import pygame

from game.controls.presses import Interval
from game.engine.clock import Clock
from game.engine.events import new_events

MOST_POLLS_IN_A_ROW = 3


@dataclass(frozen=True)
class Poll:
    when: Interval
    events: list[pygame.Event]


class Sampler:
    def __init__(self, clock: Clock) -> None:
        self.polls: deque[Poll] = deque()
        # Whatever happened before this moment has been seen.
        self.heard_until = clock.now()
        self.gaps_s: deque[float] = deque(maxlen=2000)
        self._now = clock.now

    def resolution_s(self, share: float) -> float:
        """That share of presses is timed at least this finely. A long gap catches more of them."""
        gaps = sorted(self.gaps_s) or [0.0]
        covered = list(accumulate(gaps))
        return gaps[bisect_left(covered, share * covered[-1])]

    def sample(self) -> None:
        """Only collects, so it is safe in the middle of drawing."""
        # An interval runs from before one poll to after the next, in case this thread loses the
        # processor in between. Polling again at once keeps the following interval clear of it.
        for _ in range(MOST_POLLS_IN_A_ROW):
            began = self._now()
            events = new_events()
            since, self.heard_until = self.heard_until, began
            self.gaps_s.append(began - since)
            if not events:
                return
            self.polls.append(Poll(Interval(since, self._now()), events))
