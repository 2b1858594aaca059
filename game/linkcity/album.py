"""Postcards are put together, and saved, away from the loop's thread."""

import io
import itertools
from collections.abc import Callable
from concurrent.futures import Executor, Future
from datetime import date
from pathlib import Path

import pygame
from pygame import Surface

from game.config.language import _
from game.core.errors import UserError
from game.engine.pictures import DENSITY, Photo, Picture, resampled
from game.storage.saving import save_picture

# Enough for a print of postcard size.
JPEG_SIZE = (1920, 1080)


class Album:
    def __init__(self, worker: Executor, folder: Path) -> None:
        self._worker = worker
        self._folder = folder
        # Only the latest is kept, so that a day of matches holds one picture.
        self._print: Future[Picture] = Future()

    @property
    def latest(self) -> Picture:
        """It has had the whole count to get ready."""
        return self._print.result()

    def develop(self, draw: Callable[[], Surface], size: tuple[int, int]) -> None:
        """It is shrunk on the worker too, which leaves little for the frame that first shows it."""
        dense = size[0] * DENSITY, size[1] * DENSITY
        self._print.cancel()
        self._print = self._worker.submit(lambda: Photo(size, resampled(draw(), dense)))

    def save(self, draw: Callable[[], Surface]) -> Future[Path]:
        """The future raises UserError if the file cannot be written. None is ever replaced."""
        return self._worker.submit(self._write, draw)

    def jpeg(self, draw: Callable[[], Surface]) -> Future[bytes]:
        return self._worker.submit(_encoded, draw)

    def _write(self, draw: Callable[[], Surface]) -> Path:
        files = (self._folder / f"city-{date.today()}-{n}.png" for n in itertools.count(1))
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            file = next(file for file in files if not file.exists())
            save_picture(file, draw())
        except (OSError, pygame.error) as error:
            cause = getattr(error, "strerror", None) or error
            raise UserError(_("The postcard could not be saved ({cause})", cause=cause)) from error
        return file


def _encoded(draw: Callable[[], Surface]) -> bytes:
    with io.BytesIO() as file:
        pygame.image.save(draw(), file, "postcard.jpg")
        return file.getvalue()
