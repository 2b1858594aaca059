"""Everything that a match starts from. With its commands, it is the whole match."""

from typing import Any

from msgspec import Struct

from game.config.branding import PIECE, Branding
from game.config.house_rules import HouseRules
from game.config.language import ENGLISH
from game.controls.seats import Seat


class Guest(Struct, frozen=True, kw_only=True):
    """A seat without its device."""

    id: int
    bug: int
    handicap: int = 0
    delay_ms: int = 0
    is_bot: bool = False
    skill: int = 1
    regular: str = ""
    name: str = ""

    @classmethod
    def at(cls, seat: Seat) -> "Guest":
        return cls(**{field: getattr(seat, field) for field in cls.__struct_fields__})


class Plan(Struct, frozen=True, kw_only=True):
    game: str
    seed: int
    house: HouseRules
    guests: tuple[Guest, ...]
    # For each game by name, what its box packed, and any event's title and logo.
    pieces: dict[str, Any]
    # A city that is ended early is ranked as the shorter game. Not so in the oldest journals.
    ranks_by_rounds_played: bool = False
    has_quizmaster: bool = False
    # Of its words. Its screens are in whatever language the table has at the time.
    language: str = ENGLISH

    @property
    def branding(self) -> Branding:
        branding: Branding = self.pieces.get(PIECE, Branding())
        return branding
