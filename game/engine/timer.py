"""A countdown that runs only while it is ticked, so that a pause stops it."""

import math
from dataclasses import dataclass


@dataclass
class Timer:
    limit_s: float | None = None
    elapsed_s: float = 0.0

    def tick(self, dt: float) -> None:
        self.elapsed_s += dt

    @property
    def left_s(self) -> float:
        return math.inf if self.limit_s is None else max(0.0, self.limit_s - self.elapsed_s)

    @property
    def is_up(self) -> bool:
        # Thirty sixtieths add up to a hair under a half.
        return self.left_s < 1e-9

    @property
    def share_left(self) -> float:
        return 1.0 if self.limit_s is None else self.left_s / (self.limit_s or 1)
