"""How long each phase lasts."""

from game.controls.seats import Seats
from game.controls.stepper import FIRST_DWELL, STEP_S
from game.linkity.rules.state import Beat, Floor, Game, LastWord, Lead, Race, Starter, Tie, Vote


def limit_s(game: Game, seats: Seats, slowness: float) -> float | None:
    """A one-button player gets the time for the highlight to pass every choice, and a half more."""
    house = game.house

    def allowing(limit: float | None, seat: int, choices: int) -> float | None:
        if limit is None or not seats[seat].controller.has_one_button:
            return limit
        return limit + (1.5 * choices + FIRST_DWELL) * STEP_S * slowness

    match game.phase:
        case Starter():
            return house.starter_s
        case Lead(seat):
            return allowing(house.lead_s, seat, len(set(game.hand(seat))))
        case Floor(seat):
            return allowing(house.floor_s, seat, len(set(game.hand(seat))) + 1)
        case Tie(judge, tied):
            return allowing(house.tie_s, judge, len(tied))
        case Beat():
            return house.beat_s
        case Race():
            return house.stalemate_s
        case Vote():
            return house.vote_s
        case LastWord():
            return house.last_word_s
    return None
