"""Music as text, one word for each step.

`C5` is a note, `C5+E5` a chord, `-` holds what came before, `.` is a rest and `|` a bar line.
"""

from collections.abc import Callable, Iterator
from itertools import takewhile
from typing import NamedTuple

from tools.sounds.waves import Wave, after, mix

# Takes a pitch in hertz and the seconds for which it is held. It may ring for longer.
Instrument = Callable[[float, float], Wave]

# There are no sharps or flats, which keeps every effect and tune in C major.
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
STRUM_S = 0.009


class Note(NamedTuple):
    step: int
    steps_held: int
    hz: float
    place_in_chord: int


def pitch(name: str) -> float:
    semitones_from_a4 = SEMITONES[name[0]] - 9 + 12 * (int(name[1:]) - 4)
    return 440 * 2 ** (semitones_from_a4 / 12)


def notes(line: str) -> Iterator[Note]:
    words = line.replace("|", " ").split()
    for step, word in enumerate(words):
        if word not in ("-", "."):
            held = 1 + len(list(takewhile(lambda later: later == "-", words[step + 1 :])))
            for place, name in enumerate(word.split("+")):
                yield Note(step, held, pitch(name), place)


def phrase(instrument: Instrument, line: str, step_s: float = 0.1) -> Wave:
    return mix(
        *(
            after(
                note.step * step_s + note.place_in_chord * STRUM_S,
                instrument(note.hz, note.steps_held * step_s),
            )
            for note in notes(line)
        )
    )
