"""Plays an event's journals again, with nobody watching, to learn how its games ended."""

import logging
import math
import sqlite3
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from game.config.settings import Preferences, Settings
from game.controls.seats import Seats
from game.core.errors import UserError
from game.engine.clock import GameTime
from game.engine.speaker import Speaker
from game.results.events import Event, Played
from game.session.entries import Seating, StoredSeats
from game.session.formats import Formats
from game.session.match import AnyPlay
from game.session.reading import read
from game.session.standings import board_for, standings
from game.storage.matches import read_match
from game.storage.schema import AT_HOME
from game.storage.scores import Score
from game.storage.trace import Trace
from game.table.play import Play
from game.table.room import Room

log = logging.getLogger(__name__)


class Replayed(NamedTuple):
    """One game of a match, as its journal leaves it."""

    match: Played
    play: AnyPlay
    room: Room
    # Those that it has on the boards.
    scores: list[Score]
    # The operator has taken one of them off, perhaps for a rude name.
    is_struck_off: bool


class Replays:
    def __init__(self, db: sqlite3.Connection, formats: Formats, event: Event) -> None:
        self.event = event
        self._db = db
        self._formats = formats
        self._next_began = {one.id: later.began for one, later in pairwise(event.matches)}
        self._scores: dict[tuple[str, int, str], list[Score]] = {}
        for score in event.scores:
            self._scores.setdefault((score.board_id, score.points, score.bugs), []).append(score)

    def matches_with(self, method: str) -> list[Played]:
        """Those of a game that has its own such method of `Play`, with the latest first."""
        games = {
            name
            for name, format in self._formats.items()
            if any(getattr(box.play, method) is not getattr(Play, method) for box in format.boxes)
        }
        return [match for match in reversed(self.event.matches) if match.game in games]

    def games_of(self, match: Played) -> Iterator[Replayed]:
        """No games, and a warning, if its journal cannot be read."""
        try:
            if not (stored := read_match(self._db, match.id)):
                return
            reading = read(stored, self._formats)
        except UserError as error:
            log.warning("warning: %s Its results are left out.", error)
            return
        seated = StoredSeats(are_plugged_in=True)
        for step in reading.steps:
            if isinstance(step.entry, Seating):
                seated.follow(step.entry)
        settings = Preferences(Settings(branding=self.event.branding), lambda group, values: None)
        room = Room(Seats(lambda event, seat: None), Speaker(), Trace(), settings, GameTime())
        seated.seat_at(room.seats)
        for play in reading.plays:
            found = list(self._scores_of(match, play, room.seats))
            is_struck_off = match.event != AT_HOME and None in found
            yield Replayed(match, play, room, list(filter(None, found)), is_struck_off)

    def _scores_of(self, match: Played, play: AnyPlay, seats: Seats) -> Iterator[Score | None]:
        """A score does not name its match, and is known by what it says and by its time."""
        until = self._next_began.get(match.id, math.inf)
        for standing in standings(play, seats) if play.game.is_over else ():
            if standing.points:
                bugs = "".join(str(seat.bug) for seat in standing.seats)
                names = {seat.name for seat in standing.seats} - {""}
                alike = self._scores.get((board_for(play).id, standing.points, bugs), [])
                own = (it for it in alike if match.began <= it.at <= until and names <= {*it.names})
                yield next(own, None)
