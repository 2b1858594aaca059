"""The database, behind a thread of its own: the loop never waits for the disk."""

import logging
import sqlite3
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.storage.opening import FAULTS, is_damage, is_the_disks_fault, open_file, start_afresh
from game.worker import Worker

log = logging.getLogger(__name__)

T = TypeVar("T")
Change = Callable[[sqlite3.Connection], object]

FILE_NAME = "link-night.sqlite"
MOST_UNSAVED = 5_000
RETRY_S = 1.0


class Database:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.warnings: deque[str] = deque()
        self._connection, warning = open_file(self.path)
        self._unsaved: deque[Change] = deque()
        self._failed_at: float | None = None
        self._worker = Worker("storage")
        self._warn(warning)

    def write(self, change: Change) -> None:
        """If the disk is full, changes wait in order, and are tried again with a later one."""
        if len(self._unsaved) < MOST_UNSAVED:
            self._unsaved.append(change)
        self._worker.do(self._save_unless_resting)

    def read(self, query: Callable[[sqlite3.Connection], T]) -> Future[T | None]:
        """Answers after every write given before it, with None if the file fails."""
        answer: Future[T | None] = Future()

        def run() -> None:
            try:
                answer.set_result(query(self._connection))
            except FAULTS as error:
                self._recover(error)
                answer.set_result(None)
            except Exception as error:
                answer.set_exception(error)

        self._worker.do(run)
        return answer

    def catch_up(self) -> None:
        """Waits for every read and write so far. Never call it during play."""
        self._worker.catch_up()

    def close(self) -> None:
        self._worker.do(self._save)
        self._worker.do(lambda: self._connection.close())
        self._worker.close()

    def _save_unless_resting(self) -> None:
        if self._failed_at is None or time.monotonic() - self._failed_at >= RETRY_S:
            self._save()

    def _save(self) -> None:
        """One transaction for all that waits, so that a slow disk catches up in one write."""
        if not (changes := len(self._unsaved)):
            return
        try:
            with self._connection:
                self._connection.execute("BEGIN IMMEDIATE")
                for number in range(changes):
                    self._apply(self._unsaved[number])
        except FAULTS as error:
            self._recover(error)
            return
        for _ in range(changes):
            self._unsaved.popleft()
        self._failed_at = None

    def _apply(self, change: Change) -> None:
        """A change that can never succeed is dropped, or it would hold up all that follow."""
        self._connection.execute("SAVEPOINT change")
        try:
            change(self._connection)
        except Exception as error:
            if is_damage(error) or is_the_disks_fault(error):
                raise
            log.warning("One change could not be saved (%r).", error)
            self._connection.execute("ROLLBACK TO change")
        self._connection.execute("RELEASE change")

    def _recover(self, error: Exception) -> None:
        if is_damage(error):
            self._connection.close()
            self._connection, warning = start_afresh(self.path)
            self._warn(warning)
            self._worker.do(self._save)
            return
        if self._failed_at is None:
            self._warn(f"Nothing is being saved: {error}.")
        self._failed_at = time.monotonic()

    def _warn(self, warning: str) -> None:
        if warning:
            log.warning("%s", warning)
            self.warnings.append(warning)


def rows_as(kind: type[T], rows: sqlite3.Cursor) -> list[T]:
    """The rows as structs, by the names of their columns. A row that makes no sense is left out."""
    names = [column[0] for column in rows.description]
    found = []
    for row in rows:
        try:
            found.append(msgspec.convert(dict(zip(names, row, strict=True)), kind))
        except msgspec.ValidationError as error:
            log.warning("A saved row cannot be read (%s).", error)
    return found


def insert(db: sqlite3.Connection, table: str, row: dict[str, Any]) -> int:
    """The names are the code's own. Only the values may come from people."""
    marks = ", ".join("?" * len(row))
    added = db.execute(f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks})", [*row.values()])
    return added.lastrowid or 0


def so_far(answer: Future[T | None]) -> T | None:
    """The answer to a read, if it has come."""
    return answer.result() if answer.done() else None
