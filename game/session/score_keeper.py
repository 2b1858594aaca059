"""Puts each finished game on its board, and in the records of the regulars who played it."""

import io
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from threading import Thread

import pygame
from msgspec.structs import replace

from game.controls.seats import Seat
from game.session.match import AnyPlay, Match
from game.session.standings import Standing, board_for, board_of, standings
from game.storage import regulars, scores
from game.storage.database import Database, so_far
from game.storage.schema import AT_HOME
from game.storage.scores import Boards, Score

PICTURE_SIZE = (1280, 720)


@dataclass
class EarnedScore:
    """A score of this match, and whose it is."""

    score: Score
    seats: list[Seat]


class ScoreKeeper:
    def __init__(self, database: Database, match: Match, event: int) -> None:
        self._database = database
        self._match = match
        self._event = event
        self._unscored = match.unfinished
        self._earned: list[EarnedScore] = []
        # Read now, so that nobody waits for the disk when the game ends.
        self._before = database.read(partial(scores.boards_by_id, event=event, now=time.time()))

    @property
    def boards(self) -> Boards:
        """Those that this match has scores for, by id."""
        before = so_far(self._before) or {}
        boards: Boards = {}
        for score in (earned.score for earned in self._earned):
            rows = boards.get(score.board_id) or before.get(score.board_id, [])
            ordered = sorted([*rows, score], key=lambda row: -row.points)
            boards[score.board_id] = ordered[: scores.BOARD_ROWS]
        return boards

    @property
    def high_scores(self) -> list[EarnedScore]:
        boards = self.boards
        return [it for it in self._earned if it.score in boards[it.score.board_id]]

    def tick(self) -> None:
        for play in [play for play in self._unscored if play.game.is_over]:
            self._unscored.remove(play)
            for standing in standings(play, self._match.room.seats):
                self._add_to_records(standing)
                if standing.points:
                    self._add_score(play, standing)

    def sign(self, placing: EarnedScore, initials: str) -> None:
        placing.score = replace(placing.score, initials=initials)
        self._database.write(lambda db: scores.sign_score(db, placing.score.token, initials))

    def _add_score(self, play: AnyPlay, standing: Standing) -> None:
        """It is stored at once, so that a table that walks away still has its place."""
        now = time.time()
        score = Score(
            token=secrets.token_hex(8),
            event=self._event,
            day=scores.day_of(self._event, now),
            board=board_of(play),
            points=standing.points,
            unit=standing.unit,
            rank=standing.rank,
            initials=next(filter(None, map(_initials_of, standing.seats)), ""),
            bugs="".join(str(seat.bug) for seat in standing.seats),
            at=now,
            board_id=board_for(play).id,
            rank_id=standing.rank_id,
            names=tuple(seat.name or seat.regular for seat in standing.seats),
        )
        self._earned.append(EarnedScore(score, standing.seats))
        self._database.write(partial(scores.add_score, score=score))
        if self._match.is_locked and (draw := play.picture_within(self._match.room, PICTURE_SIZE)):
            Thread(target=self._add_picture, args=(score, draw), name="picture").start()

    def _add_picture(self, score: Score, draw: Callable[[], pygame.Surface]) -> None:
        # pygame never lets go of a file that it has saved to, so only closing it frees its bytes.
        with io.BytesIO() as file:
            pygame.image.save(draw(), file, "picture.jpg")
            jpeg = file.getvalue()
        self._database.write(partial(scores.add_picture, token=score.token, jpeg=jpeg))

    def _add_to_records(self, standing: Standing) -> None:
        for seat in standing.seats:
            if name := (self._event == AT_HOME and seat.name) or seat.regular:
                game = regulars.Regular(
                    name=name,
                    initials=_initials_of(seat),
                    bug=seat.bug,
                    handicap=seat.handicap,
                    played=1,
                    won=int(standing.has_won),
                    bests={standing.unit: standing.points},
                    last_played=time.time(),
                )
                self._database.write(partial(regulars.add_to_record, game=game))


def _initials_of(seat: Seat) -> str:
    """A seat of the first release has a regular's initials, and no name."""
    return regulars.initials_in(seat.regular) if seat.name else seat.regular
