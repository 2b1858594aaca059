"""What a finished game is worth on a board of high scores. It is worked out from its result."""

from typing import NamedTuple

from game.controls.seats import Seat, Seats
from game.screens.match import AnyPlay
from game.ui.phrases import counted

POINTS_A_CARD = 100
# From this many points for each card dealt. Going out with full hands all round makes 200.
LINKITY_RANKS = ((150, "Queen Bee"), (120, "Wordsmith"), (80, "Busy Bug"), (0, "Little Grub"))


class Standing(NamedTuple):
    seats: list[Seat]
    points: int
    unit: str
    rank: str
    has_won: bool = False


def board_of(play: AnyPlay) -> str:
    """Only games of the same length on the same map are compared."""
    level = getattr(play.plan.pieces[play.name], "title", "")
    where = f"{level}, " if level else ""
    return f"{play.title}: {where}{counted(play.game.rounds, 'round')}"


def standings(play: AnyPlay, seats: Seats) -> list[Standing]:
    """People's only. A game with no score of its own, such as a quiz, has none."""
    result, table = play.result(), [seats[seat] for seat in play.game.seats]
    if "trees" in result:
        people = [seat for seat in table if not seat.is_bot]
        return [Standing(people, result["trees"], "tree", result["rank"])] if people else []
    if "chips" in result:
        return [
            _against_the_table(play, seat, result["chips"], number, number in result["winners"])
            for number, seat in enumerate(table)
            if not seat.is_bot
        ]
    return []


def _against_the_table(
    play: AnyPlay, seat: Seat, chips: list[int], number: int, has_won: bool
) -> Standing:
    """Points for each card got rid of, and for each that the average rival was left with."""
    dealt = max(1, play.plan.house.hand_size + seat.handicap) * play.game.round
    rivals = (sum(chips) - chips[number]) / max(1, len(chips) - 1)
    shed = max(0, dealt - chips[number])
    points = round(POINTS_A_CARD * (shed + min(rivals, dealt)), -1) if shed else 0
    rank = next(name for least, name in LINKITY_RANKS if points >= least * dealt)
    return Standing([seat], int(points), "point", rank, has_won)
