"""A kiosk's log, which never grows past a few megabytes."""

import logging
from logging.handlers import RotatingFileHandler
from pathlib import Path

MOST_BYTES = 1_000_000
OLD_LOGS = 3


class _LogFile(RotatingFileHandler):
    def handleError(self, record: logging.LogRecord) -> None:
        """On a disk that takes no more, lines are lost and nothing else is."""


def log_file(data_folder: Path) -> logging.Handler:
    path = data_folder / "kiosk.log"
    file = _LogFile(path, "a", MOST_BYTES, OLD_LOGS, encoding="utf-8", delay=True)
    file.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    return file
