"""The real game in real time, with thumbs and a display that the benchmark controls."""

import heapq
import itertools
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from unittest.mock import patch

import pygame

from game.controls import sampler
from game.engine.events import new_events
from tools.sofa import Player, Sofa

REFRESH_S = 1 / 60
TAP_S = 0.02

# It yields to wait for the next frame.
Script = Iterator[None]


class Thumbs:
    """A press exists from its exact moment, and SDL finds it at the next poll, as with hardware.

    A thread would not do: it could press only when the game let go of the interpreter.
    """

    def __init__(self, now: Callable[[], float] = time.perf_counter) -> None:
        self.now = now
        self.polls = 0
        self.seen_in: dict[Player, int] = {}
        self._due: list[tuple[float, int, Player, str | None, bool]] = []
        self._order = itertools.count()

    @property
    def are_busy(self) -> bool:
        return bool(self._due)

    def tap(self, player: Player, at: float = 0.0, button: str | None = None) -> None:
        """Nothing is let go unseen: a virtual device, unlike a real one, keeps no queue."""
        heapq.heappush(self._due, (at, next(self._order), player, button, True))

    def poll(self) -> list[pygame.Event]:
        self.polls += 1
        now = self.now()
        while self._due and self._due[0][0] <= now:
            _, _, player, button, is_down = heapq.heappop(self._due)
            if is_down:
                player.down(button)
                self.seen_in[player] = self.polls
                heapq.heappush(self._due, (now + TAP_S, next(self._order), player, button, False))
            else:
                player.up(button)
        return new_events()

    @contextmanager
    def in_place(self) -> Iterator[None]:
        with patch.object(sampler, "new_events", self.poll):
            yield


def wait_for_refresh() -> None:
    time.sleep(REFRESH_S - time.perf_counter() % REFRESH_S)


def pause(seconds: float, now: Callable[[], float] = time.perf_counter) -> Script:
    until = now() + seconds
    while now() < until:
        yield


@contextmanager
def live_sofa(*words: str, **house: Any) -> Iterator[Sofa]:
    with (
        tempfile.TemporaryDirectory() as folder,
        Sofa(Path(folder), *words, is_live=True, **house) as sofa,
    ):
        yield sofa


def run(
    sofa: Sofa, thumbs: Thumbs, script: Script, display: Callable[[], None] = lambda: None
) -> None:
    """Runs the game's own loop until the script ends. `display` is called with each frame."""
    present = sofa.app.window.present

    def present_and_go_on() -> None:
        present()
        display()
        try:
            next(script)
        except StopIteration:
            sofa.app.director.finish()

    with thumbs.in_place(), patch.object(sofa.app.window, "present", present_and_go_on):
        sofa.app.run()
