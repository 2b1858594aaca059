"""The cones, and what the room has seen of a round."""

from collections.abc import Sequence
from enum import StrEnum, auto

from msgspec import Struct

from game.linkcity.level import Cell
from game.linkcity.places import Place

USUAL_CONES = 3


class Cone(StrEnum):
    BLUE = auto()
    ORANGE = auto()
    YELLOW = auto()
    WHITE = auto()


CONES = tuple(Cone)
# A cone for each location, in the order of the offer.
Choice = tuple[Cone, ...]


class Sheet(Struct, frozen=True):
    """What the room has seen of this round. `answers` is the secret, as far as it is revealed."""

    cells: tuple[Cell, ...] = ()
    offer: tuple[Place, ...] = ()
    guess: Choice = ()
    answers: Choice = ()

    @property
    def cones(self) -> Choice:
        return CONES[: len(self.cells)]

    @property
    def misses(self) -> tuple[int, ...]:
        return tuple(row for row, cone in enumerate(self.answers) if cone != self.guess[row])

    @property
    def is_latest_a_miss(self) -> bool:
        return len(self.answers) - 1 in self.misses

    @property
    def matches(self) -> int:
        return len(self.answers) - len(self.misses)

    @property
    def is_revealed(self) -> bool:
        return 0 < len(self.answers) == len(self.offer)

    @property
    def is_perfect(self) -> bool:
        return self.is_revealed and not self.misses

    def matches_of(self, guess: Sequence[Cone | None]) -> int:
        """Of some other guess than the table's."""
        return sum(cone == answer for cone, answer in zip(guess, self.answers, strict=False))

    def cell_of(self, cone: Cone) -> Cell:
        return self.cells[CONES.index(cone)]
