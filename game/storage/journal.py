"""Stored matches: what each began from, and a line for everything that was done in it."""

import hashlib
import secrets
import sqlite3
import time
from collections.abc import Sequence
from functools import partial
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec import Struct

from game.storage.database import Database, insert, rows_as

State = Literal["open", "finished", "abandoned"]


class Line(NamedTuple):
    """`entry` is JSON: a command of `game`, or with no game something that the table did."""

    at_s: float
    game: str
    entry: str


class Heading(Struct, frozen=True, kw_only=True):
    """A match's row. `resumes` counts the times that it was taken up and then got no further."""

    id: int = 0
    writer: str = ""
    event: int
    game: str
    people: int
    state: State = "open"
    began: float
    touched: float = 0.0
    resumes: int = 0


class StoredMatch(NamedTuple):
    heading: Heading
    # The plan as JSON's plain types, with its pieces in place.
    plan: Any
    lines: list[Line]


class Journal:
    """Writes one match.

    It finds its row by `writer`, and writes whatever that row lacks. So if the file is replaced, or
    another copy of the game takes the match up, it starts a new row with the whole match in it.
    """

    def __init__(
        self, database: Database, heading: Heading, plan: Any, lines: Sequence[Line] = ()
    ) -> None:
        self.state: State = "open"
        self._database = database
        self._heading = heading
        self._plan = plan
        self._writer = secrets.token_hex(8)
        self._lines = list(lines)
        self._sent: tuple[int, State] = (len(lines), self.state)
        if heading.writer:
            database.write(partial(self._take_over, len(lines)))

    def add(self, line: Line) -> None:
        self._lines.append(line)

    def flush(self) -> None:
        """Lines that were added together are stored together, or not at all."""
        if self._sent != (due := (len(self._lines), self.state)):
            self._sent = due
            self._database.write(partial(self._save, *due, time.time()))

    def _take_over(self, count: int, db: sqlite3.Connection) -> None:
        taken = db.execute(
            "UPDATE matches SET writer = ? WHERE writer = ? AND state = 'open'",
            (self._writer, self._heading.writer),
        )
        if taken.rowcount:
            db.execute(
                "DELETE FROM journal WHERE match_id = ? AND number >= ?", (self._heading.id, count)
            )

    def _save(self, count: int, state: State, now: float, db: sqlite3.Connection) -> None:
        row = db.execute("SELECT id FROM matches WHERE writer = ?", (self._writer,)).fetchone()
        match_id = row[0] if row else self._add_row(db)
        (stored,) = db.execute(
            "SELECT coalesce(max(number) + 1, 0) FROM journal WHERE match_id = ?", (match_id,)
        ).fetchone()
        lines = [(match_id, number, *self._lines[number]) for number in range(stored, count)]
        db.executemany("INSERT INTO journal VALUES (?, ?, ?, ?, ?)", lines)
        db.execute("UPDATE matches SET state = ?, touched = ? WHERE id = ?", (state, now, match_id))
        if any(line.game for line in self._lines[stored:count]):
            db.execute("UPDATE matches SET resumes = 0 WHERE id = ?", (match_id,))

    def _add_row(self, db: sqlite3.Connection) -> int:
        """A level or a deck is stored once, however many matches were played with it."""
        digests = {}
        for name, pieces in self._plan.pieces.items():
            text = msgspec.json.encode(pieces, order="deterministic")
            digests[name] = hashlib.sha256(text).hexdigest()[:32]
            db.execute("INSERT OR IGNORE INTO pieces VALUES (?, ?)", (digests[name], text.decode()))
        plan = msgspec.json.encode(msgspec.structs.replace(self._plan, pieces=digests)).decode()
        db.execute(f"UPDATE matches SET state = 'abandoned' WHERE state = 'open' AND id = {_LAST}")
        row = msgspec.structs.asdict(self._heading) | {"id": None, "writer": self._writer}
        return insert(db, "matches", row | {"plan": plan})


_LAST = "(SELECT max(id) FROM matches)"
_HEADINGS = f"SELECT {', '.join(Heading.__struct_fields__)} FROM matches"


def heading_of(db: sqlite3.Connection, match_id: int | None = None) -> Heading | None:
    """With no number, the last match's."""
    rows = db.execute(f"{_HEADINGS} WHERE id = coalesce(?, {_LAST})", (match_id,))
    return next(iter(rows_as(Heading, rows)), None)


def read_match(db: sqlite3.Connection, match_id: int | None) -> StoredMatch | None:
    """A plan that is not JSON comes back as None, to be refused like any other damage."""
    with db:
        db.execute("BEGIN")  # Another copy may be writing to it.
        if not (heading := heading_of(db, match_id)):
            return None
        lines = db.execute(
            "SELECT at_s, game, entry FROM journal WHERE match_id = ? ORDER BY number",
            (heading.id,),
        )
        return StoredMatch(heading, _read_plan(db, heading.id), [Line(*line) for line in lines])


def count_resume(db: sqlite3.Connection, match_id: int) -> None:
    db.execute("UPDATE matches SET resumes = resumes + 1 WHERE id = ?", (match_id,))


def give_up(db: sqlite3.Connection, match_id: int) -> None:
    db.execute("UPDATE matches SET state = 'abandoned' WHERE id = ?", (match_id,))


def _read_plan(db: sqlite3.Connection, match_id: int) -> Any:
    def decoded(query: str, key: object) -> Any:
        return msgspec.json.decode(db.execute(query, (key,)).fetchone()[0])

    try:
        plan = decoded("SELECT plan FROM matches WHERE id = ?", match_id)
        for name, digest in plan["pieces"].items():
            plan["pieces"][name] = decoded("SELECT json FROM pieces WHERE digest = ?", digest)
    except (msgspec.DecodeError, TypeError, LookupError, AttributeError):
        return None
    return plan
