"""When to draw and when to present.

With vsync, `flip` blocks until the refresh and nothing is heard meanwhile. So the loop keeps
listening until just before the refresh it expects, and presents only then.
"""

import math
from collections import deque
from itertools import pairwise
from statistics import median

FRAME_S = 1 / 60
LEAST_LEAD_S = 0.0015
TRIAL_FRAMES = 9
# A shade fast, so that drift makes flip wait a little longer and never makes it miss.
HASTE = 0.997
SLACK_S = 0.0015
MOST_TIME_DRAWING = 0.7
SLOW_FLIP_S = 0.004
MOST_DEAF_IN_A_RACE = 0.05


class Pacer:
    """Learns the display's beat from how `flip` behaves, since SDL's word on vsync is unsure."""

    def __init__(self, frame_s: float = FRAME_S, *, learns: bool = True) -> None:
        self.present_at = 0.0
        self._beat_s = frame_s
        self._lead_s = LEAST_LEAD_S
        self._draw_s = 0.0
        self._flips_s: deque[float] = deque(maxlen=16)
        # Until then a race is better left undrawn, on a machine whose flip is slow by itself.
        self.spared_until = 0.0
        self._trials: list[tuple[float, float]] | None = [] if learns else None

    @property
    def draw_at(self) -> float:
        """As late as is safe, so that a frame shows the newest presses."""
        return self.present_at - 2 * self._draw_s - 0.001

    def drew(self, cost_s: float) -> None:
        self._draw_s += (min(cost_s, 3 * self._draw_s + FRAME_S) - self._draw_s) * 0.1

    def presented(self, called: float, returned: float) -> None:
        if self._trials is not None:
            self._try_display(self._trials, called, returned)
            return
        if called - self.present_at < SLACK_S:
            self._adjust_lead(returned - called)
        # The quickest of the last few did the least waiting, so it shows the work.
        self._flips_s.append(returned - called)
        flip_s = min(self._flips_s)
        self.spared_until = called + flip_s / MOST_DEAF_IN_A_RACE * (flip_s > SLOW_FLIP_S)
        # A slow machine draws every second or third refresh, and keeps time for listening.
        busy_s = self._draw_s + max(self._lead_s, flip_s)
        beats = math.ceil(busy_s / (MOST_TIME_DRAWING * self._beat_s))
        frame_s = beats * self._beat_s * HASTE
        self.present_at = max(self.present_at + frame_s, returned + frame_s - self._lead_s)

    def _try_display(self, trials: list[tuple[float, float]], called: float, back: float) -> None:
        """The first frames are shown back to back. If flip waits, they fall on the refreshes."""
        trials.append((called, back))
        self.present_at = back
        if len(trials) < TRIAL_FRAMES:
            return
        if median(end - start for start, end in trials) > 2 * LEAST_LEAD_S:
            ends = [end for _, end in trials]
            refresh_s = median(b - a for a, b in pairwise(ends))
            self._beat_s = refresh_s * max(1, round(self._beat_s / refresh_s))
        self._trials = None

    def _adjust_lead(self, flip_s: float) -> None:
        """A flip that overran had too little time to upload the frame. It slowly gets less."""
        if flip_s > self._lead_s + self._beat_s / 3:
            self._lead_s = min(self._lead_s + 0.0004, self._beat_s / 2)
        else:
            self._lead_s = max(LEAST_LEAD_S, self._lead_s - 0.000002)
