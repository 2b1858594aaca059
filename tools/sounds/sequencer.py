"""Lays parts onto a stereo loop."""

import random
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from tools.sounds.notation import STRUM_S, Instrument, notes
from tools.sounds.waves import Wave, gain, samples

STEPS_PER_BAR = 8
# How hard each eighth of a bar is played.
ACCENTS = (1.0, 0.78, 0.9, 0.82, 0.95, 0.78, 0.9, 0.82)
STROKES = {"X": 1.0, "x": 0.55}
# A note is let go a little before the next one starts.
LEGATO = 0.88
# Vorbis is least exact at the two ends of a file. Starting just before the first beat
# puts them where the loop is quiet, and not on an attack.
BREATH_S = 0.04


@dataclass(frozen=True)
class Place:
    """Where a part sits in the mix. `pan` runs from -1, on the left, to 1."""

    level_db: float
    pan: float = 0.0


class Loop:
    """Bars of eight eighths. A note that rings past the end carries on at the start."""

    def __init__(self, bars: int, beats_per_minute: float, swing: float) -> None:
        self._step_s = 30 / beats_per_minute
        self._bars = bars
        self._swing = swing
        self._touch = random.Random(bars)
        self.wave: Wave = np.zeros((2, samples(bars * STEPS_PER_BAR * self._step_s)))

    def play(self, instrument: Instrument, place: Place, line: str, from_bar: int = 0) -> None:
        for bar in line.split("|"):
            if len(bar.split()) != STEPS_PER_BAR:
                raise ValueError(f"The bar '{bar.strip()}' does not have {STEPS_PER_BAR} steps.")
        for note in notes(line):
            sound = instrument(note.hz, note.steps_held * self._step_s * LEGATO)
            step = from_bar * STEPS_PER_BAR + note.step
            accent = ACCENTS[step % STEPS_PER_BAR]
            self._add(sound * accent, place, step, late_s=note.place_in_chord * STRUM_S)

    def beat(self, drum: Callable[[int], Wave], place: Place, pattern: str) -> None:
        """Repeats a pattern to the end: `X` is a stroke and `x` a light one. Each has a seed."""
        strokes = pattern.replace(" ", "")
        for step in range(self._bars * STEPS_PER_BAR):
            if force := STROKES.get(strokes[step % len(strokes)]):
                self._add(drum(step) * force, place, step, late_s=0)

    def _add(self, sound: Wave, place: Place, step: int, late_s: float) -> None:
        # No player strikes twice alike, and a loop that does soon tires the ear.
        late_s += self._touch.uniform(0, 0.004)
        force = gain(place.level_db + self._touch.uniform(-0.8, 0.8))
        start = samples(BREATH_S + (step + self._swing * (step % 2)) * self._step_s + late_s)
        span = (start + np.arange(len(sound))) % self.wave.shape[-1]
        angle = (place.pan + 1) * np.pi / 4
        self.wave[:, span] += np.outer([np.cos(angle), np.sin(angle)], sound * force)
