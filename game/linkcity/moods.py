"""How each of the council takes the game, on the TV and on its phone.

A mood follows only from what the whole room can see, so none can give the secret away.
"""

from game.linkcity.rules.phases import Bonus, Cones, Guess, Miss, Reveal, Secret
from game.linkcity.rules.sheet import Sheet
from game.linkcity.views import RoundView
from game.ui.cast import Mood

HURRY_S = 5


def mood_of(view: RoundView, seat: int) -> Mood:
    is_mayor, sheet = seat == view.mayor, view.sheet
    pondering = Mood.WORRY if view.clock and view.clock.left_s <= HURRY_S else Mood.THINK
    match view.phase:
        case Cones():
            return pondering if seat == view.deputy else Mood.IDLE
        case Secret() if is_mayor:
            return pondering
        case Secret():
            return Mood.SLEEP if view.curtain else Mood.HUSH
        case Guess(agreed):
            return Mood.HUSH if is_mayor else Mood.WAVE if seat in agreed else pondering
        case Reveal() if view.suspense or not sheet.answers:
            return Mood.HUSH if is_mayor else Mood.PLEAD if seat % 2 else Mood.WORRY
        case Reveal() if sheet.is_latest_a_miss:
            return Mood.SHRUG if is_mayor else Mood.SULK
        case Reveal() if not sheet.is_perfect:
            return Mood.CHEER
        case Miss():
            return Mood.TALK if is_mayor else Mood.DOUBT
        case Bonus() if is_mayor:
            return pondering
    return mood_after(sheet)


def mood_after(sheet: Sheet) -> Mood:
    """Everyone's, once a round is over."""
    if sheet.is_perfect:
        return Mood.DANCE
    return Mood.SULK if sheet.answers and not sheet.matches else Mood.IDLE
