"""The database, behind a thread of its own: the loop never waits for the disk."""

import logging
import sqlite3
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import TypeVar

from game.storage.opening import is_damage, open_file, start_afresh
from game.worker import Worker

log = logging.getLogger(__name__)

T = TypeVar("T")
Change = Callable[[sqlite3.Connection], object]

FILE_NAME = "link-night.sqlite"
MOST_UNSAVED = 20_000


class Database:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.warnings: deque[str] = deque()
        # Goes up when the file is replaced, and the rows of the old one are gone.
        self.generation = 0
        self._connection, warning = open_file(self.path)
        self._unsaved: deque[Change] = deque()
        self._is_failing = False
        self._worker = Worker("storage")
        self._warn(warning)

    def write(self, change: Change) -> None:
        """If the disk is full, changes wait in order, and are tried again with the next."""
        if len(self._unsaved) < MOST_UNSAVED:
            self._unsaved.append(change)
        self._worker.do(self._save)

    def read(self, query: Callable[[sqlite3.Connection], T], otherwise: T) -> Future[T]:
        """Answers after every write given before it."""
        answer: Future[T] = Future()

        def run() -> None:
            result = otherwise
            try:
                result = query(self._connection)
            except sqlite3.Error as error:
                self._recover(error)
            finally:
                answer.set_result(result)

        self._worker.do(run)
        return answer

    def close(self) -> None:
        self._worker.do(self._save)
        self._worker.do(lambda: self._connection.close())
        self._worker.close()

    def _save(self) -> None:
        """One transaction for all that waits, so that a slow disk catches up in one write."""
        if not (changes := len(self._unsaved)):
            return
        try:
            with self._connection:
                self._connection.execute("BEGIN IMMEDIATE")
                for number in range(changes):
                    self._unsaved[number](self._connection)
        except sqlite3.Error as error:
            self._recover(error)
            return
        for _ in range(changes):
            self._unsaved.popleft()
        self._is_failing = False

    def _recover(self, error: sqlite3.Error) -> None:
        if is_damage(error):
            self._connection.close()
            self._connection, warning = start_afresh(self.path)
            self.generation += 1
            self._warn(warning)
        elif not self._is_failing:
            self._is_failing = True
            self._warn(f"Nothing is being saved: {error}.")

    def _warn(self, warning: str) -> None:
        if warning:
            log.warning("%s", warning)
            self.warnings.append(warning)
