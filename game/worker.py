"""A thread that does slow things in order, so that the loop never waits for a disk or a device."""

import logging
from collections.abc import Callable
from queue import SimpleQueue
from threading import Event, Thread

log = logging.getLogger(__name__)


class Worker:
    def __init__(self, name: str) -> None:
        self._jobs: SimpleQueue[Callable[[], object] | None] = SimpleQueue()
        self._thread = Thread(target=self._work, name=name, daemon=True)
        self._thread.start()

    def do(self, job: Callable[[], object]) -> None:
        self._jobs.put(job)

    def catch_up(self, patience_s: float = 5.0) -> None:
        """Waits for the jobs given so far. Never call it during play."""
        done = Event()
        self.do(done.set)
        done.wait(patience_s)

    def close(self, patience_s: float = 5.0) -> None:
        self._jobs.put(None)
        self._thread.join(patience_s)

    def _work(self) -> None:
        while job := self._jobs.get():
            try:
                job()
            except Exception:
                # Nobody is above this thread to catch it, and later jobs must still be done.
                log.exception("A job on the %s thread failed", self._thread.name)
