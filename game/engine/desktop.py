"""What lies behind the game's window."""

from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path

from game.core.worker import Worker
from game.engine import sdl
from game.engine.window import Window


class Desktop:
    """This one is for where there is none, and opens nothing."""

    def show_folder(self, folder: Path, inner: list[str]) -> Future[bool]:
        """Makes those folders in it first. Says whether the system took the request."""
        answer: Future[bool] = Future()
        answer.set_result(False)
        return answer

    def cover(self) -> None:
        """The game fills the screen again, if it made way for a folder."""

    def close(self) -> None:
        pass


class RealDesktop(Desktop):
    def __init__(self, window: Window) -> None:
        self._window = window
        self._worker = Worker("desktop")
        self._has_made_way = False

    def show_folder(self, folder: Path, inner: list[str]) -> Future[bool]:
        """A minimised game could take no drop, and no pad could bring it back."""
        if self._window.is_full_screen:
            self._has_made_way = True
            self._window.set_full_screen(False)
        return self._worker.submit(_open, folder, inner)

    def cover(self) -> None:
        if self._has_made_way:
            self._has_made_way = False
            self._window.set_full_screen(True)

    def close(self) -> None:
        self._worker.close(patience_s=0)


def _open(folder: Path, inner: list[str]) -> bool:
    for name in inner:
        with suppress(OSError):  # A folder that is read-only can still be looked at.
            (folder / name).mkdir(exist_ok=True)
    return folder.is_dir() and sdl.open_folder(folder)
