"""Reads levels, decks and sheets away from the loop's thread, and keeps those last asked for."""

from collections.abc import Callable
from concurrent.futures import Executor, Future
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from game.config import language
from game.content.languages import in_table_language, read_translated
from game.core.errors import UserError

T = TypeVar("T")


class Found(NamedTuple, Generic[T]):
    """`trouble` says why this is the stand-in, and not what was asked for."""

    file: Path
    content: T
    changed_at: int
    trouble: str = ""


class Loader(Generic[T]):
    """Holds one file's content. A file that cannot be used gives way to the built-in one.

    It is read again in a new language, unless `has_words` says that it would come out the same.
    """

    def __init__(
        self,
        worker: Executor,
        find: Callable[[str], Path],
        read: Callable[[Path], T],
        built_in: Path,
        has_words: Callable[[T], bool] = lambda _content: True,
    ) -> None:
        self._worker = worker
        self._find = find
        self._read = read
        self._built_in = built_in
        self._has_words = has_words
        self._language = language.code()
        self._held: tuple[str, Future[Found[T]]] | None = None

    def ask_for(self, name: str) -> Future[Found[T]]:
        if not self._holds(name):
            self._language = language.code()
            self._held = name, self._worker.submit(self._load, name)
        assert self._held
        return self._held[1]

    def take(self, name: str) -> Found[T]:
        """Waits for it, and reads it again if its author has saved it since."""
        was_held = self._holds(name)
        found = self.ask_for(name).result()
        if was_held and (found.trouble or found.changed_at != _changed_at(found.file)):
            self._held = None
        return self.ask_for(name).result()

    def forget(self) -> None:
        """For when something that the file names may have changed."""
        self._held = None

    def _holds(self, name: str) -> bool:
        """It is known by the name that it was asked for, and by its file."""
        if self._held is None:
            return False
        asked, reading = self._held
        found = reading.result() if reading.done() else None
        is_worded = found is None or found.trouble or self._has_words(found.content)
        if is_worded and self._language != language.code():
            return False
        return name == asked or (found is not None and name == str(found.file))

    def _load(self, name: str) -> Found[T]:
        try:
            return self._found(in_table_language(self._find(name) if name else self._built_in))
        except UserError as error:
            return read_translated(self._built_in, self._found)._replace(trouble=str(error))

    def _found(self, file: Path) -> Found[T]:
        changed_at = _changed_at(file)
        return Found(file, self._read(file), changed_at)


def _changed_at(file: Path) -> int:
    try:
        return file.stat().st_mtime_ns
    except OSError:
        return 0
