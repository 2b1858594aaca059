"""How much was played, and how often each button was pressed."""

import sqlite3
from collections.abc import Mapping

from msgspec import Struct

from game.storage.database import rows_as


class GameCount(Struct, frozen=True):
    game: str
    finished: int
    abandoned: int


class ButtonCount(Struct, frozen=True):
    device: str
    button: str
    count: int


def add_presses(
    db: sqlite3.Connection, event: int, counts: Mapping[tuple[str, str], int], now: float
) -> None:
    """A count of 0 lists a button that has not been pressed, which is how a dead one shows."""
    db.executemany(
        "INSERT INTO presses VALUES (?, ?, ?, ?, ?) ON CONFLICT (event, device, button) DO UPDATE "
        "SET count = count + excluded.count, "
        "last_pressed = max(last_pressed, excluded.last_pressed)",
        [(event, *button, count, now if count else 0) for button, count in counts.items()],
    )


def count_games(db: sqlite3.Connection, event: int) -> list[GameCount]:
    rows = db.execute(
        "SELECT game, sum(state = 'finished') AS finished, sum(state = 'abandoned') AS abandoned "
        "FROM matches WHERE event = ? GROUP BY game",
        (event,),
    )
    return rows_as(GameCount, rows)


def count_presses(db: sqlite3.Connection, event: int) -> list[ButtonCount]:
    """The quietest first."""
    rows = db.execute(
        "SELECT device, button, count FROM presses WHERE event = ? ORDER BY count, device, button",
        (event,),
    )
    return rows_as(ButtonCount, rows)
