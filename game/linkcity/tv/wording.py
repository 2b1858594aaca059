"""The sentence that says what happens now, and the buttons that work."""

from game.config.language import N_, _, ngettext
from game.controls.presses import Kind
from game.controls.seats import Seat, Seats
from game.linkcity.gestures import CONE_BUTTONS
from game.linkcity.rules.city import Side, Tile
from game.linkcity.rules.phases import Bonus, Cones, Guess, Miss, Reveal, Secret
from game.linkcity.rules.sheet import CONES, Cone
from game.linkcity.views import Blind, CityView, Placing, Private, RoundView
from game.ui.prompts import AROUND, BACK, CHALLENGE, CONFIRM, INSIST, START, Prompt, Prompts
from game.ui.seats import name_of
from game.ui.text.shortening import short

PAUSE = Prompt(START, N_("Pause"))
PLACE_THE_CONE = {
    Cone.BLUE: N_("{name}, place the blue cone"),
    Cone.ORANGE: N_("{name}, place the orange cone"),
    Cone.YELLOW: N_("{name}, place the yellow cone"),
    Cone.WHITE: N_("{name}, place the white cone"),
}


def headline(view: RoundView, seats: Seats) -> str:
    sheet, mayor = view.sheet, name_of(seats[view.mayor])
    match view.phase:
        case Cones():
            return _(PLACE_THE_CONE[CONES[len(sheet.cells)]], name=name_of(seats[view.deputy]))
        case Secret() if view.curtain and view.curtain.is_open:
            return _("Mayor {name}, choose", name=mayor)
        case Secret() if view.curtain:
            return _("Everyone but the mayor, look away")
        case Secret() if isinstance(view.pending, Private):
            return _("Hush! Mayor {name} is choosing", name=mayor)
        case Secret() if isinstance(view.pending, Blind):
            return _blind_question(view, view.pending, seats[view.mayor])
        case Guess():
            return _("Where did Mayor {name} put them?", name=mayor)
        case Reveal() if view.suspense or not sheet.answers:
            return _("And {place} goes…", place=short(sheet.offer[len(sheet.answers)].name))
        case Reveal() if not sheet.is_perfect:
            return _("…somewhere else!") if sheet.is_latest_a_miss else _("A match!")
        case Miss():
            return _("Why there? Do tell, Mayor {name}", name=mayor)
        case Bonus() if view.placing and view.placing.is_turning:
            return _("Mayor {name}, turn the bonus tile", name=mayor)
        case Bonus():
            return _("Mayor {name}, place a bonus tile", name=mayor)
    return summary(view)


def summary(view: CityView) -> str:
    sheet = view.sheet
    if not sheet.answers:
        return _("The city is finished")
    if sheet.is_perfect:
        return _("A perfect round!")
    if not sheet.matches:
        return _("Not one match!")
    return ngettext(
        "{n} of {all} matched", "{n} of {all} matched", sheet.matches, all=len(sheet.offer)
    )


def _blind_question(view: RoundView, blind: Blind, mayor: Seat) -> str:
    name = name_of(mayor)
    if mayor.is_bot:
        return _("Mayor {name} is thinking…", name=name)
    if blind.is_checked:
        return _("The same again! Lock it in, {name}", name=name)
    if blind.asked is None:
        return _("All set, Mayor {name}. Lock it in?", name=name)
    place = short(view.sheet.offer[blind.asked].name)
    if blind.repeated:
        return _("Checking: which cone for {place}?", place=place)
    return _("{name}, which cone for {place}?", name=name, place=place)


def key_advice(view: RoundView) -> str:
    """What stands above the picture of the buttons."""
    if isinstance(view.pending, Blind):
        return _("Press a cone’s button, out of sight.")
    return _("Press a cone’s button for the place beside your bug.")


def blind_advice(view: RoundView, blind: Blind) -> str:
    if view.mayor in view.bots:
        return _("Not a word, everyone")
    if blind.is_checked:
        return _("You pressed the same cones both times.")
    if blind.repeated:
        return _("Go on, just as you did the first time.")
    if blind.is_complete:
        return _("Unsure? Press the same cones again to check.")
    if blind.count:
        return _("Got it! Only the mayor knows which.")
    return _("Not a word, everyone. Mayor, press out of sight!")


def bonus_gain(trees: int) -> str:
    if not trees:
        return _("A bonus tile! Here it makes no trees.")
    return ngettext(
        "A bonus tile! Here it makes {n} tree.", "A bonus tile! Here it makes {n} trees.", trees
    )


def bonus_warning(bonus: Tile, *, blocks_whole_line: bool) -> str:
    if bonus.closed in (Side.EAST, Side.WEST):
        if blocks_whole_line:
            return _("Its striped side closes this whole row for good.")
        return _("Its striped side closes the row beyond it for good.")
    if blocks_whole_line:
        return _("Its striped side closes this whole column for good.")
    return _("Its striped side closes the column beyond it for good.")


def one_button_offer(view: RoundView) -> tuple[str, str] | None:
    """What a press would do now, where the board's own highlight does not show it."""
    if view.placing and view.placing.is_on_back:
        if isinstance(view.phase, Cones):
            return "↩", _("Press now to take back the last cone")
        return "↩", _("Press now to move the tile")
    matching = view.matching
    if not matching or not matching.singles:
        return None
    is_mixed = bool(matching.rows)
    if matching.swap:
        one, other = (short(view.sheet.offer[row].name) for row in matching.swap)
        if is_mixed:
            return "🔀", _("One button: press now to swap {one} and {other}", one=one, other=other)
        return "🔀", _("Press now to swap {one} and {other}", one=one, other=other)
    if view.curtain:
        return "👍", _("Press now to keep this")
    return "👍", _("One button: press now to agree") if is_mixed else _("Press now to agree")


def prompts(view: RoundView, readers: list[Seat]) -> Prompts:
    kinds = {seat.controller.kind for seat in readers}
    has_one_button = kinds == {Kind.ONE_BUTTON}
    buttons = tuple(action for action, cone in CONE_BUTTONS.items() if cone in view.sheet.cones)
    if view.placing:
        return *_placing(view.placing, has_one_button), PAUSE
    if isinstance(blind := view.pending, Blind):
        again = (Prompt(BACK, N_("Start again")),) * bool(blind.count)
        if blind.is_complete:
            return Prompt(CONFIRM, N_("Lock it in")), *again, PAUSE
        return Prompt(buttons, N_("Press a cone")), *again, PAUSE
    if isinstance(view.pending, Private):
        return (PAUSE,)
    if view.curtain and not view.curtain.is_open:
        return Prompt(CONFIRM, N_("They are not looking")), PAUSE
    if view.matching:
        can_decide = isinstance(view.phase, Guess) and len(view.guessers) > 1
        if has_one_button:
            hold = N_("Agree; the deputy decides") if can_decide else N_("Done")
            return Prompt(CONFIRM, N_("Choose")), Prompt(CHALLENGE, hold), PAUSE
        accept = Prompt(CONFIRM, N_("I agree") if can_decide else N_("Done"))
        decide = (Prompt(INSIST, N_("Deputy decides")),) * can_decide
        # The key shows every device's cone buttons, and here they would crowd the strip.
        give = (Prompt(buttons, N_("Give a cone")),) * (len(readers) == 1 or kinds == {Kind.PAD})
        return *give, accept, *decide, PAUSE
    return Prompt(CONFIRM, N_("Hurry")), PAUSE


def _placing(placing: Placing, has_one_button: bool) -> Prompts:
    is_bonus, is_turning = placing.closed is not None, placing.is_turning
    confirm = N_("Put it here, then turn it") if is_bonus and not is_turning else N_("Put it here")
    back = Prompt(
        CHALLENGE if has_one_button else BACK, N_("Move it") if is_bonus else N_("Take back")
    )
    return (
        Prompt(AROUND, N_("Turn") if is_turning else N_("Move")),
        Prompt(CONFIRM, N_("Build") if is_turning else confirm),
        *[back] * placing.can_go_back,
    )
