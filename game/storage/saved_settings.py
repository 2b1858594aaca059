"""Settings in the database: one row of JSON for each field."""

import logging
import sqlite3

import msgspec

from game.settings import Preferences, Settings
from game.storage.database import Database

log = logging.getLogger(__name__)


def load_preferences(database: Database) -> Preferences:
    stored = database.read(_load, Settings()).result()

    def save(settings: Settings) -> None:
        """Only the fields that changed, which leaves another copy's changes alone."""
        nonlocal stored
        rows = [
            (name, msgspec.json.encode(value).decode())
            for name, value in msgspec.structs.asdict(settings).items()
            if value != getattr(stored, name)
        ]
        stored = settings
        database.write(lambda db: db.executemany("REPLACE INTO settings VALUES (?, ?)", rows))

    return Preferences(stored, save)


def _load(db: sqlite3.Connection) -> Settings:
    types = {field.name: field.type for field in msgspec.structs.fields(Settings)}
    values = {}
    for name, text in db.execute("SELECT name, value FROM settings"):
        if name in types:
            try:
                values[name] = msgspec.json.decode(text, type=types[name])
            except (msgspec.DecodeError, TypeError) as error:
                log.warning(
                    "The saved setting %r cannot be read (%s); using the usual.", name, error
                )
    return Settings(**values)
