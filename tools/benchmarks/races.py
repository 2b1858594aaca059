"""Races with a known winner, run in a real eight-player round and in a plain 60 Hz loop."""

import random
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import pygame

from game.controls.controller import DEBOUNCE_S
from tools.benchmarks.rig import REFRESH_S, Script, Thumbs, live_sofa, pause, run
from tools.crowd import Crowd
from tools.sofa import Player, Sofa

# The usual round with its waits cut, so the last card is still flying as the next race is run.
HURRIED: dict[str, Any] = {
    "beat_s": 0.05,
    "double_tap_s": 0,
    "last_word_s": 0,
    "false_start_s": 0,
    "dead_heat": "draw",
    "rounds": 9,
}
Seating = Callable[[Sofa], list[Player]]


@dataclass(frozen=True)
class Race:
    gap_ms: float
    first: int
    winners: tuple[int, ...]
    is_in_one_poll: bool

    @property
    def is_decided(self) -> bool:
        return self.winners == (self.first,)

    @property
    def is_wrong(self) -> bool:
        return self.first not in self.winners


def pads(sofa: Sofa) -> list[Player]:
    return [sofa.pad() for _ in range(8)]


def in_the_game(
    gaps_ms: Sequence[float],
    seating: Seating = pads,
    *,
    tie_ms: int = 0,
    display: Callable[[], None] = lambda: None,
    meanwhile: Callable[[Sofa], None] = lambda sofa: None,
) -> list[Race]:
    """The winners are read from the trace. `meanwhile` is called before each race."""
    rng, thumbs = random.Random(1), Thumbs()
    started: list[tuple[float, int, bool]] = []

    def script(sofa: Sofa) -> Script:
        for gap_ms in gaps_ms:
            yield from _reach_a_race(sofa, thumbs)
            meanwhile(sofa)
            first, second = rng.sample(Crowd(sofa).state["actors"], 2)
            one, other = sofa.players[first], sofa.players[second]
            _start(thumbs, rng, one, other, gap_ms)
            yield from _let_go(thumbs)
            started.append((gap_ms, first, thumbs.seen_in[one] == thumbs.seen_in[other]))

    with live_sofa("--game", "linkity", tie_window_ms=tie_ms, starter_s=0.01, **HURRIED) as sofa:
        for player in seating(sofa):
            player.join()
        sofa.start()
        run(sofa, thumbs, script(sofa), display)
        verdicts = [tuple(line["winners"]) for line in sofa.trace("race")]
    return [
        Race(gap_ms, first, winners, is_in_one_poll)
        for (gap_ms, first, is_in_one_poll), winners in zip(started, verdicts, strict=True)
    ]


def in_a_plain_loop(gaps_ms: Sequence[float]) -> list[Race]:
    """What most games do: poll once a frame, and take the first event."""
    rng, thumbs, races = random.Random(1), Thumbs(), []
    with live_sofa() as sofa:
        players = pads(sofa)
        numbers = {p.device.instance_id: n for n, p in enumerate(players) if p.device}
        for gap_ms in gaps_ms:
            first, second = rng.sample(range(len(players)), 2)
            one, other = players[first], players[second]
            _start(thumbs, rng, one, other, gap_ms)
            order: list[int] = []
            while thumbs.are_busy:
                time.sleep(REFRESH_S - time.perf_counter() % REFRESH_S)
                presses = (e for e in thumbs.poll() if e.type == pygame.CONTROLLERBUTTONDOWN)
                order += [numbers[event.instance_id] for event in presses]
            is_in_one_poll = thumbs.seen_in[one] == thumbs.seen_in[other]
            races.append(Race(gap_ms, first, (order[0],), is_in_one_poll))
    return races


def _start(thumbs: Thumbs, rng: random.Random, one: Player, other: Player, gap_ms: float) -> None:
    at = time.perf_counter() + 0.001 + rng.random() * REFRESH_S
    thumbs.tap(one, at)
    thumbs.tap(other, at + gap_ms / 1000)


def _let_go(thumbs: Thumbs) -> Script:
    while thumbs.are_busy:
        yield
    yield from pause(DEBOUNCE_S)


def _reach_a_race(sofa: Sofa, thumbs: Thumbs) -> Script:
    while (state := Crowd(sofa).state).get("phase") != "race":
        if not state:
            thumbs.tap(sofa.players[0])
        elif state["phase"] in ("lead", "floor"):
            thumbs.tap(sofa.players[state["actors"][0]])
        yield from _let_go(thumbs) if thumbs.are_busy else [None]
