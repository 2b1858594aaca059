"""Real time, a stand-in for it, and the game's own time."""

import time
from dataclasses import dataclass
from typing import Protocol


class Clock(Protocol):
    def now(self) -> float: ...

    def sleep(self, seconds: float, /) -> None: ...


class RealClock:
    now = staticmethod(time.perf_counter)
    sleep = staticmethod(time.sleep)


class FakeClock:
    """Time that passes only by sleeping, so that an hour's play can run in seconds."""

    def __init__(self) -> None:
        self._now = 0.0

    def now(self) -> float:
        return self._now

    def sleep(self, seconds: float) -> None:
        self._now += seconds


@dataclass
class GameTime:
    """The sum of all ticks. It follows `--speed`, and stands still through a stall."""

    now: float = 0.0
