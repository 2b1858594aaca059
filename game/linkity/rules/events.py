"""What the rules report, for the picture, the sound and the awards."""

from msgspec import Struct

from game.linkity.rules.commands import AudienceVote, PhotoFinish
from game.linkity.rules.state import Card, Game, Vote


class Dealt(Struct, frozen=True):
    pass


class TookFloor(Struct, frozen=True):
    seat: int


class DrawnByLot(Struct, frozen=True):
    seat: int


class Played(Struct, frozen=True):
    card: Card


class Drew(Struct, frozen=True):
    seat: int
    letters: str


class FloorRanOut(Struct, frozen=True):
    seat: int
    is_free: bool = False


class NobodyPlayed(Struct, frozen=True):
    pass


class Challenged(Struct, frozen=True):
    challenger: int
    challenged: int


class Withdrawn(Struct, frozen=True):
    challenger: int


class Verdict(Struct, frozen=True):
    vote: Vote
    card: Card
    upheld: bool

    @property
    def loser(self) -> int:
        return self.vote.challenged if self.upheld else self.vote.challenger


class RoundEnded(Struct, frozen=True):
    winner: int


Event = (
    Dealt
    | TookFloor
    | DrawnByLot
    | Played
    | Drew
    | FloorRanOut
    | NobodyPlayed
    | Challenged
    | Withdrawn
    | Verdict
    | RoundEnded
    | PhotoFinish
    | AudienceVote
)
Outcome = tuple[Game, list[Event]]
