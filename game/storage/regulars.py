"""Regular players: those who sign in with their initials, and what they have done."""

import sqlite3
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import astuple

from game.storage.database import rows_as

MOST_LISTED = 40


class Regular(Struct, frozen=True, kw_only=True):
    initials: str
    bug: Annotated[int, Meta(ge=0, le=7)]
    handicap: Annotated[int, Meta(ge=-20, le=20)] = 0
    played: int = 0
    won: int = 0
    best_points: int = 0
    best_trees: int = 0
    last_played: float = 0.0


def add_to_record(db: sqlite3.Connection, game: Regular) -> None:
    """`game` is the record of one game alone."""
    db.execute(
        "INSERT INTO regulars VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (initials) DO UPDATE SET "
        "bug = excluded.bug, handicap = excluded.handicap, last_played = excluded.last_played, "
        "played = played + excluded.played, won = won + excluded.won, "
        "best_points = max(best_points, excluded.best_points), "
        "best_trees = max(best_trees, excluded.best_trees)",
        astuple(game),
    )


def read_regulars(db: sqlite3.Connection) -> list[Regular]:
    """Those who played last come first."""
    rows = db.execute("SELECT * FROM regulars ORDER BY last_played DESC LIMIT ?", (MOST_LISTED,))
    return rows_as(Regular, rows)
