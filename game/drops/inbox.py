"""Holds dropped files until the table is between matches, then has them checked and shown."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import Protocol

from game.config.games import GAMES
from game.config.language import N_
from game.core.worker import Worker
from game.drops.outcome import Kept, Outcome
from game.drops.scene import Dropped
from game.table.room import Room

# By the scenes' names. Any other, such as a name being typed, is not interrupted.
BETWEEN_MATCHES = ("title", "lobby")
PICKERS = ("picker", "sheets")
OPEN_TO_DROPS = (*BETWEEN_MATCHES, *PICKERS, "options", "data_folder", Dropped.name)
LATER = N_("Dropped files will be added when you are back in the lobby")


class Indoors(Protocol):
    def choose_file(self, key: str, file: Path) -> None: ...

    def show_lobby(self) -> None: ...


class Inbox:
    """In a match no file is even read, since a busy thread would blur the timing of presses."""

    def __init__(self, room: Room, data_folder: Path, indoors: Callable[[], Indoors]) -> None:
        self._room = room
        self._data_folder = data_folder
        self._indoors = indoors
        self._worker = Worker("drops")
        self._waiting: dict[Path, None] = {}
        self._in_hand: deque[tuple[Path, Future[Outcome]]] = deque()
        self._has_chosen = self._owes_a_notice = False

    def add(self, file: Path) -> None:
        self._owes_a_notice = True
        self._waiting[file.absolute()] = None

    def tick(self) -> None:
        if not (self._waiting or self._in_hand):
            return
        if self._is_open:
            self._owes_a_notice = False
            self._take_in_and_tell()
        elif self._owes_a_notice and not self._is_in_play:
            self._owes_a_notice = False
            self._room.notices.append(LATER)

    def close(self) -> None:
        for _file, outcome in self._in_hand:
            outcome.cancel()
        self._worker.close()

    def _take_in_and_tell(self) -> None:
        if self._waiting:
            scene = self._scene()
            if not self._in_hand:
                scene.begin_a_drop()
            for file in self._waiting:
                self._in_hand.append((file, self._worker.submit(_take_in, file, self._data_folder)))
                scene.expect(file)
            self._waiting.clear()
        while self._in_hand and self._in_hand[0][1].done():
            self._scene().tell(self._in_hand[0][1].result())
            self._in_hand.popleft()

    @property
    def _is_open(self) -> bool:
        stack = self._room.stack
        return stack.bottom.name in BETWEEN_MATCHES and stack.top.name in OPEN_TO_DROPS

    @property
    def _is_in_play(self) -> bool:
        """A notice would cover the game's headline, so it waits for a pause or the round's end."""
        return self._room.stack.top.name in (*GAMES, "practice")

    def _scene(self) -> Dropped:
        """It comes back, if it was closed before a slow file was done."""
        if not isinstance(scene := self._room.stack.top, Dropped):
            self._has_chosen = False
            scene = Dropped(self._room, self._choose, self._play, self._leave)
            for file, _outcome in self._in_hand:
                scene.expect(file)
            self._room.stack.push(scene)
        return scene

    def _choose(self, kept: Kept) -> None:
        self._has_chosen = True
        self._indoors().choose_file(kept.key, kept.file)

    def _play(self, game: str) -> None:
        self._room.preferences.change(game=game)
        if self._room.stack.bottom.name != "lobby":
            self._indoors().show_lobby()
        while self._room.stack.top is not self._room.stack.bottom:
            self._room.stack.pop()

    def _leave(self) -> None:
        """A picker's list lacks the new file, and its question has been answered."""
        self._room.stack.pop()
        if self._has_chosen and self._room.stack.top.name in PICKERS:
            self._room.stack.pop()


def _take_in(file: Path, data_folder: Path) -> Outcome:
    from game.drops.checking import take_in  # It loads every game, which the title does without.

    return take_in(file, data_folder)
