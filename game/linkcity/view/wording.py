"""The sentence that says what happens now, and the buttons that work."""

from game.controls.presses import Action, Kind
from game.controls.seats import Seat, Seats
from game.linkcity.desks.blind import BlindDesk
from game.linkcity.desks.desk import CONE_BUTTONS
from game.linkcity.desks.matching import CurtainDesk, GuessDesk, MatchingDesk
from game.linkcity.desks.placing import BonusDesk, ConeDesk, PlacingDesk
from game.linkcity.referee import Referee
from game.linkcity.rules.state import (
    CONES,
    USUAL_CONES,
    Bonus,
    Cone,
    Cones,
    Game,
    Guess,
    Miss,
    Reveal,
    Secret,
)
from game.ui.badges import name_of
from game.ui.prompts import AROUND, BACK, CHALLENGE, CONFIRM, INSIST, START, Prompt, Prompts
from game.ui.shortening import short

PAUSE = Prompt(START, "Pause")


def headline(referee: Referee, seats: Seats) -> str:
    game, desk = referee.game, referee.desk
    mayor, sheet = f"Mayor {name_of(seats[game.mayor])}", game.sheet
    match game.phase:
        case Cones():
            return f"{name_of(seats[game.deputy])}, place the {CONES[len(sheet.cells)]} cone"
        case Secret() if isinstance(desk, CurtainDesk):
            return f"{mayor}, choose" if desk.is_open else "Everyone but the mayor, look away"
        case Secret():
            return "Not a word, everyone"
        case Guess():
            return f"Where did {mayor} put them?"
        case Reveal() if referee.suspense or not sheet.answers:
            return f"And {short(sheet.offer[len(sheet.answers)].name)} goes…"
        case Reveal() if not sheet.is_perfect:
            return "…somewhere else!" if len(sheet.answers) - 1 in sheet.misses else "A match!"
        case Miss():
            return f"Why there? Do tell, {mayor}"
        case Bonus() if isinstance(desk, BonusDesk):
            return f"{mayor}, {'turn the' if desk.is_turning else 'place a'} bonus tile"
    return summary(game)


def summary(game: Game) -> str:
    sheet = game.sheet
    if not sheet.answers:
        return "The city is finished"
    if sheet.is_perfect:
        return "A perfect round!"
    return f"{sheet.matches} of {len(sheet.offer)} matched" if sheet.matches else "Not one match!"


def one_button_offer(referee: Referee, seats: Seats) -> tuple[str, str] | None:
    """What a press would do now, where the board's own highlight does not show it."""
    desk = referee.desk
    if isinstance(desk, PlacingDesk) and desk.is_on_back:
        undo = "take back the last cone" if isinstance(desk, ConeDesk) else "move the tile"
        return "↩", f"Press now to {undo}"
    if not isinstance(desk, MatchingDesk) or not desk.singles:
        return None
    if isinstance(desk, CurtainDesk) and not desk.is_open:
        return None
    lead = "Press now" if len(desk.singles) == len(desk.players) else "One button: press now"
    if desk.swap:
        one, other = (short(referee.game.sheet.offer[row].name) for row in desk.swap)
        return "🔀", f"{lead} to swap {one} and {other}"
    return "👍", f"{lead} to {'agree' if isinstance(desk, GuessDesk) else 'keep this'}"


def prompts(referee: Referee, readers: list[Seat]) -> Prompts:
    kinds = {seat.controller.kind for seat in readers}
    has_one_button = kinds == {Kind.ONE_BUTTON}
    game, desk = referee.game, referee.desk
    buttons = tuple(action for action, cone in CONE_BUTTONS.items() if cone in game.sheet.cones)
    # On a handset it is the one cone that has no button of its own colour.
    white = (Prompt((Action.LEFT,), "White cone"),) * (
        Cone.WHITE in game.sheet.cones and Kind.HANDSET in kinds
    )
    if kinds == {Kind.HANDSET}:
        buttons = buttons[:USUAL_CONES]
    if isinstance(desk, PlacingDesk):
        return *_placing(desk, has_one_button), PAUSE
    if isinstance(desk, BlindDesk):
        again = (Prompt(BACK, "Start again"),) * bool(desk.count)
        if desk.is_complete:
            return Prompt(CONFIRM, "Confirm"), *again, PAUSE
        return Prompt(buttons, "Pick a cone"), *white, *again, PAUSE
    if isinstance(desk, CurtainDesk) and not desk.is_open:
        return Prompt(CONFIRM, "They are not looking"), PAUSE
    if isinstance(desk, MatchingDesk):
        is_guess = isinstance(desk, GuessDesk)
        can_decide = is_guess and len(desk.players) > 1
        if has_one_button:
            hold = "Agree; the deputy decides" if can_decide else "Done"
            return Prompt(CONFIRM, "Choose"), Prompt(CHALLENGE, hold), PAUSE
        accept = Prompt(CONFIRM, "I agree" if can_decide else "Done")
        decide = (Prompt(INSIST, "Deputy decides"),) * can_decide
        return Prompt(buttons, "Give a cone"), accept, *decide, *white, PAUSE
    return Prompt(CONFIRM, "Hurry"), PAUSE


def _placing(desk: PlacingDesk, has_one_button: bool) -> Prompts:
    is_bonus = isinstance(desk, BonusDesk)
    is_turning = isinstance(desk, BonusDesk) and desk.is_turning
    confirm = "Put it here, then turn it" if is_bonus and not is_turning else "Put it here"
    back = Prompt(CHALLENGE if has_one_button else BACK, "Move it" if is_bonus else "Take back")
    return (
        Prompt(AROUND, "Turn" if is_turning else "Move"),
        Prompt(CONFIRM, "Build" if is_turning else confirm),
        *[back] * desk.can_go_back,
    )
