"""The trace: what the room can see, as one JSON object a line, for overlays and launchers."""

import logging
from pathlib import Path

import msgspec

from game.engine.clock import Clock
from game.errors import UserError
from game.worker import Worker

log = logging.getLogger(__name__)


class Trace:
    """A trace that goes nowhere."""

    def write(self, event: str, **fields: object) -> None:
        pass

    def catch_up(self) -> None:
        """Waits until every line so far is in the file."""

    def close(self) -> None:
        pass


class FileTrace(Trace):
    def __init__(self, path: Path, clock: Clock) -> None:
        try:
            self._file = path.open("ab", buffering=0)
        except OSError as error:
            raise UserError(f"{path}: the trace cannot be written ({error.strerror}).") from error
        self._clock = clock
        self._began = clock.now()
        self._worker = Worker("trace")

    def write(self, event: str, **fields: object) -> None:
        t = round(self._clock.now() - self._began, 4)
        line = msgspec.json.encode({"t": t, "event": event, **fields}) + b"\n"
        self._worker.do(lambda: self._append(line))

    def catch_up(self) -> None:
        self._worker.catch_up()

    def close(self) -> None:
        self._worker.close()
        self._file.close()

    def _append(self, line: bytes) -> None:
        if self._file.closed:
            return
        try:
            self._file.write(line)
        except OSError as error:
            log.warning("%s: the trace stops here (%s).", self._file.name, error.strerror)
            self._file.close()
