"""Opens the database file, whatever state it is in."""

import sqlite3
import time
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from game.errors import UserError
from game.storage.schema import STEPS, migrate, version_of

BUSY_S = 5.0
DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
SQLITE_HEADER = b"SQLite format 3\0"


def is_damage(error: sqlite3.Error) -> bool:
    return (getattr(error, "sqlite_errorcode", 0) & 0xFF) in DAMAGE


def open_file(path: Path) -> tuple[sqlite3.Connection, str]:
    """A connection, and a warning if all was not well. It is in memory if the disk will not do."""
    _refuse_if_newer(path)
    try:
        try:
            return _connect(path), ""
        except sqlite3.Error as error:
            if not is_damage(error):
                raise
            aside = _set_aside(path)
            return _connect(path), f"The saved data was damaged. It is kept as {aside.name}."
    except (sqlite3.Error, OSError) as error:
        return _copy_in_memory(path), f"Nothing will be saved: {path} cannot be written ({error})."


def start_afresh(path: Path) -> tuple[sqlite3.Connection, str]:
    """For damage that shows only when a later page is read."""
    try:
        aside = _set_aside(path)
        return _connect(path), f"The saved data was damaged. It is kept as {aside.name}."
    except (sqlite3.Error, OSError) as error:
        return _connect(":memory:"), f"Nothing will be saved: {path} is damaged ({error})."


def _connect(path: Path | str) -> sqlite3.Connection:
    connection = sqlite3.connect(path, BUSY_S, isolation_level=None, check_same_thread=False)
    try:
        _use_write_ahead_log(connection)
        connection.execute("PRAGMA synchronous = FULL")  # A commit survives a power cut.
        migrate(connection)
        connection.execute("SELECT count(*) FROM settings").fetchone()
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            connection.execute("DELETE FROM settings WHERE 0")  # Fails if it is read-only.
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    """SQLite does not wait for this lock by itself, and two copies may start together."""
    for tries_left in reversed(range(50)):
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or not tries_left:
                raise
            time.sleep(0.02)


def _refuse_if_newer(path: Path) -> None:
    version = 0
    with suppress(OSError), path.open("rb") as file:
        header = file.read(64)
        version = int.from_bytes(header[60:64]) if header.startswith(SQLITE_HEADER) else 0
    # After a crash the newest header is still in the log.
    if version <= len(STEPS) and Path(f"{path}-wal").exists():
        with suppress(sqlite3.Error), closing(_read_only(path, "mode=ro")) as reader:
            version = version_of(reader)
    if version > len(STEPS):
        raise UserError(
            f"{path}: it was saved by a newer Link Night (format {version}; this one reads up to "
            f"{len(STEPS)}). It has not been touched. Upgrade, or use another --data-dir."
        )


def _read_only(path: Path, how: str) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?{how}", uri=True)


def _copy_in_memory(path: Path) -> sqlite3.Connection:
    memory = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    for how in "mode=ro", "immutable=1":
        with suppress(sqlite3.Error), closing(_read_only(path, how)) as reader:
            version_of(reader)  # A locked file fails here, where `backup` would wait for ever.
            reader.backup(memory)
            migrate(memory)
            return memory
    memory.close()
    return _connect(":memory:")


def _set_aside(path: Path) -> Path:
    names = (path.with_name(f"{path.stem}-damaged-{number}{path.suffix}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    for ending in "", "-wal", "-shm":
        with suppress(FileNotFoundError):
            Path(f"{path}{ending}").rename(f"{aside}{ending}")
    return aside
