"""Every effect, as it is played before the room and the mastering."""

from typing import NamedTuple

import numpy as np

from tools.sounds.instruments import (
    bass,
    bell,
    bubble,
    flute,
    horn,
    kazoo,
    keys,
    mallet,
    marimba,
    pluck,
    slide_whistle,
    woodblock,
)
from tools.sounds.levels import Level
from tools.sounds.notation import phrase, pitch
from tools.sounds.percussion import brush, clack, cymbal, flick, rustle, thump
from tools.sounds.waves import Wave, after, mix

BUZZ_S = 0.44


class Effect(NamedTuple):
    level: Level
    longest_s: float
    wave: Wave


def effects() -> dict[str, Effect]:
    classes = {
        Level.BUZZ: _buzzes(),
        Level.CALL: _calls(),
        Level.ANSWER: _answers(),
        Level.TOUCH: _touches(),
        Level.TICK: _ticks(),
    }
    return {
        name: Effect(level, longest_s, mix(*layers))
        for level, members in classes.items()
        for name, (longest_s, layers) in members.items()
    }


# For each name: the seconds by which it must be silent, and the layers that sound together.
Recipes = dict[str, tuple[float, list[Wave]]]


def _buzzes() -> Recipes:
    """No two seats share an instrument or a melodic shape."""
    ladybird = phrase(marimba, "C6 E5 C6", 0.1)
    bee = phrase(kazoo, "G3", 0.36)
    butterfly = phrase(flute, "E6 A6 E6 A6 E6 A6", 0.052)
    caterpillar = phrase(pluck, "C4 E4 G4 C5 G4 E4", 0.052)
    snail = slide_whistle(pitch("G4"), pitch("G5"), 0.38)
    beetle = phrase(horn, "G3 . C3 - -", 0.068)
    spider = phrase(bell, "E7 C7 G6 C6", 0.062)
    ant = phrase(woodblock, "D6 D6 D6 . D6", 0.068)
    seats = [ladybird, bee, butterfly, caterpillar, snail, beetle, spider, ant]
    # The wind instruments speak slowly, so a shared knock marks the moment of the press.
    return {
        f"buzz{seat}": (BUZZ_S, [voice / np.abs(voice).max(), 0.4 * mallet(700, 3500)])
        for seat, voice in enumerate(seats)
    }


def _calls() -> Recipes:
    """What the whole room must notice."""
    return {
        "open": (
            0.3,
            [
                0.6 * phrase(bell, "C7", 0),
                phrase(bell, "G7", 0),
                0.8 * clack(pitch("G7")),
                0.5 * phrase(marimba, "G6", 0),
            ],
        ),
        "challenge": (
            0.95,
            [
                phrase(horn, "A3+E4 . B3+F4+B4 - - - - -", 0.08),
                0.6 * phrase(marimba, "A4 . F5 B4 F5 B4 F5", 0.08),
                thump(pitch("A2"), 0.05),
                after(0.16, thump(pitch("B2"), 0.09)),
            ],
        ),
        "upheld": (
            0.9,
            [
                phrase(horn, "E4 C4 A3 - -", 0.125),
                0.5 * phrase(marimba, "E5 C5 A4+E4", 0.125),
                after(0.25, 0.6 * thump(pitch("A2"), 0.08)),
            ],
        ),
        "stands": (
            0.95,
            [
                phrase(marimba, "G4 C5 E5 G5+C6", 0.075),
                after(0.225, 0.45 * phrase(bell, "E6", 0.2)),
                after(0.225, 0.5 * phrase(pluck, "C3+G3+E4", 0.4)),
            ],
        ),
        "tie": (
            0.85,
            [phrase(marimba, "D5 G5 D5 G5 D5+G5", 0.09), 0.5 * phrase(pluck, "G3 . . . G3+C4 - -")],
        ),
        "round": (
            1.4,
            [
                phrase(marimba, "E5 G5 A5 G5 . C6+E5", 0.1),
                0.5 * phrase(pluck, "F3+A3+C4 - . G3+B3+D4 . G3+C4+E4 - - - -"),
                0.4 * phrase(bell, ". . . . . C6+G6 - -"),
                0.5 * phrase(bass, "F2 - . G2 . C3 - - -"),
            ],
        ),
        "fanfare": (2.3, _fanfare()),
        "match": (
            0.85,
            [phrase(bell, "C6 E6 G6+C7 - -", 0.07), 0.7 * phrase(marimba, "C5 E5 G5", 0.07)],
        ),
    }


def _fanfare() -> list[Wave]:
    """The opening of the title tune, on brass."""
    step_s = 0.105
    return [
        phrase(horn, "E4 G4 . A4 G4 . A4 B4 C5 - - - - - - -", step_s),
        0.5 * phrase(horn, "C4 E4 . F4 E4 . F4 G4 E4+G4 - - - - - - -", step_s),
        0.4 * phrase(marimba, "E5 G5 . A5 G5 . A5 B5 C6 G5 C6 G5 C6", step_s),
        0.45 * phrase(bass, "C3 - . F2 - . G2 - C2 - - - - - - -", step_s),
        after(8 * step_s, 0.22 * phrase(bell, "C6 E6 G6 C7 E7 G7 C7 - - - - - - -", 0.06)),
        after(8 * step_s, mix(0.25 * cymbal(seed=1), 0.5 * thump(pitch("C2"), 0.12))),
    ]


def _answers() -> Recipes:
    """What happens to one player."""
    return {
        "false_start": (
            0.42,
            [slide_whistle(pitch("F4"), pitch("B2"), 0.24), 0.9 * phrase(pluck, "F3+B3", 0.12)],
        ),
        "confirm": (0.36, [phrase(marimba, "C5 G5", 0.055), 0.2 * phrase(bell, ". G6", 0.055)]),
        "join": (
            0.7,
            [
                phrase(pluck, "C4 G4 C5 -", 0.07),
                0.5 * phrase(bubble, "C5 G5 C6", 0.07),
                0.35 * phrase(bell, ". . . E6 -", 0.07),
            ],
        ),
        "leave": (
            0.55,
            [phrase(pluck, "C5 G4 C4 -", 0.09), 0.3 * phrase(keys, "E5 C5 G4", 0.09)],
        ),
        "timeout": (
            0.9,
            [
                0.6 * phrase(bell, "A5 A5 A5 A5", 0.05),
                after(0.25, mix(phrase(marimba, "D4+A4"), 0.5 * phrase(bass, "D3", 0.35))),
            ],
        ),
        "chime": (1.4, [phrase(bell, "G5 - C6+E6 - - - -", 0.09), 0.3 * phrase(keys, "C5", 0.6)]),
        "suspense": (1.1, _roll()),
        "miss": (0.55, [phrase(marimba, "F4 D4", 0.14), 0.5 * phrase(pluck, "A3 F3 -", 0.14)]),
        "draw": (
            0.4,
            [
                flick(seed=3),
                rustle(800, 3500, 0.035, 0.06, seed=4),
                after(0.07, 0.7 * phrase(pluck, "E4 A3", 0.08)),
            ],
        ),
    }


def _roll() -> list[Wave]:
    """It swells on the dominant, so that `match` resolves it."""
    strokes = 22
    return [
        after(
            stroke / strokes,
            (0.25 + 0.75 * (stroke / strokes) ** 2)
            * mix(0.6 * brush(stroke), 0.5 * marimba(pitch(("G3", "D4")[stroke % 2]), 0)),
        )
        for stroke in range(strokes)
    ]


def _touches() -> Recipes:
    """Things handled on the table, and the softer answers."""
    return {
        "card": (0.17, [rustle(700, 4200, 0.022, 0.0006, seed=1), 0.55 * thump(pitch("G3"), 0.02)]),
        "deal": (0.62, _riffle()),
        "denied": (0.26, [phrase(bass, "D3 . D3", 0.05), 0.3 * phrase(woodblock, "D4 . D4", 0.05)]),
        "back": (0.3, [phrase(marimba, "G4 C4", 0.055)]),
        "vote": (0.22, [phrase(woodblock, "D5"), 0.5 * phrase(pluck, "D4", 0.04), 0.4 * flick(5)]),
        "pause": (0.5, [phrase(keys, "G5 D5 G4", 0.07), 0.4 * phrase(marimba, "G4")]),
        "chip": (0.17, [clack(pitch("E7")), after(0.042, 0.7 * clack(pitch("G7")))]),
        "cone": (0.22, [phrase(woodblock, "G4"), 0.6 * phrase(bubble, "G4", 0.12)]),
        "secret": (0.14, [phrase(woodblock, "C5"), 0.5 * thump(pitch("C4"), 0.018)]),
        "drop": (
            0.3,
            [
                thump(pitch("C3"), 0.04),
                0.7 * phrase(woodblock, "C4"),
                after(0.085, 0.25 * phrase(woodblock, "G4")),
            ],
        ),
        "shutter": (
            0.42,
            [
                mix(flick(seed=6), 0.5 * clack(pitch("G6"))),
                after(0.075, mix(flick(seed=7), 0.6 * clack(pitch("C6")))),
                after(0.13, 0.12 * phrase(bell, "C7", 0.03)),
            ],
        ),
    }


def _riffle() -> list[Wave]:
    """The cards speed up, and then the deck is knocked square."""
    cards = 17
    flicks = [
        after(0.46 * (card / cards) ** 0.8, (0.7 + 0.3 * (card % 2)) * flick(seed=card))
        for card in range(cards)
    ]
    return [*flicks, after(0.49, mix(0.4 * thump(pitch("G3"), 0.016), flick(seed=cards)))]


def _ticks() -> Recipes:
    """Heard again and again. They are short, since playing one again cuts off the last."""
    return {
        "move": (0.06, [phrase(woodblock, "G5"), 0.4 * phrase(bubble, "G5", 0.04)]),
        "type": (0.06, [0.5 * phrase(woodblock, "E5"), flick(seed=8)]),
        "tick": (0.12, [phrase(woodblock, "C6"), 0.3 * phrase(marimba, "C6")]),
        "tree": (0.07, [phrase(bubble, "C6", 0.07), 0.1 * flick(seed=9)]),
    }
