"""The views of plain buzzers, which have no secrets, and the standings that end any quiz."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from game.controls.locks import Locks
from game.engine.timer import Timer
from game.quiz.night.rules.state import Game as Night
from game.quiz.rules import Buzz, Finish, Floor, Game, Score
from game.table.views import TimeLeft, View


class PlayerView(Struct, frozen=True):
    seat: int
    score: int


class RoomView(View, frozen=True, tag="quiz"):
    round: int
    players: tuple[PlayerView, ...]
    # Who has the floor. While nobody has, a race is open.
    floor: tuple[int, ...]
    # Who is locked out of the race by a false start.
    locked: tuple[int, ...]
    # The order of the last race.
    finish: Finish | None
    rearms_in: TimeLeft | None
    # The seat whose score the host's buttons change.
    picked: int
    # What a tap would do, when the host has only one button.
    offer: Score | None

    @property
    def host(self) -> int:
        return self.players[0].seat

    def score_of(self, seat: int) -> int:
        return next(player.score for player in self.players if player.seat == seat)


class SeatView(View, frozen=True, tag="quiz_seat"):
    room: RoomView
    seat: int
    # Whether a buzz would win the floor, or line up behind the one that did.
    can_buzz: bool
    is_host: bool


class Standing(Struct, frozen=True):
    seat: int
    place: int
    score: int
    races_won: int
    false_starts: int
    # How many questions, where the game knows.
    right: int | None = None


class StandingsView(View, frozen=True, tag="quiz_standings"):
    """The best come first."""

    rows: tuple[Standing, ...]


def room_view(game: Game, locks: Locks, timer: Timer, picked: int, offer: Score | None) -> RoomView:
    floor = game.phase.finish.winners if isinstance(game.phase, Floor) else ()
    return RoomView(
        round=game.round,
        players=tuple(PlayerView(player.seat, player.score) for player in game.players),
        floor=floor,
        locked=() if floor else tuple(seat for seat in game.seats if seat in locks),
        finish=game.phase.finish,
        rearms_in=TimeLeft.on(timer) if floor else None,
        picked=picked,
        offer=offer,
    )


def seat_view(room: RoomView, seat: int) -> SeatView:
    is_playing = any(player.seat == seat for player in room.players)
    out = room.finish.seats if room.floor and room.finish else room.locked
    return SeatView(room, seat, can_buzz=is_playing and seat not in out, is_host=seat == room.host)


def standings_view(game: Game | Night, history: Iterable[object]) -> StandingsView:
    races = (event for event in history if isinstance(event, Buzz))
    won = Counter(seat for race in races for seat in race.winners)
    rows = []
    for player in sorted(game.players, key=lambda player: -player.score):
        place = 1 + sum(other.score > player.score for other in game.players)
        rows.append(
            Standing(player.seat, place, player.score, won[player.seat], player.false_starts)
        )
    return StandingsView(tuple(rows))
