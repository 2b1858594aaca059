"""Runs a round: it opens the right chooser for each phase, and keeps the clock."""

from game.config.house_rules import HouseRules
from game.controls.controller import Press
from game.controls.overrun import Overrun
from game.controls.presses import Action
from game.controls.seats import Seat, Seats
from game.engine.timer import Timer
from game.linkcity.choosers.blind import BlindChooser
from game.linkcity.choosers.chooser import Chooser, Context
from game.linkcity.choosers.matching import CurtainChooser, GuessChooser
from game.linkcity.choosers.placing import BonusChooser, ConeChooser, MissChooser
from game.linkcity.choosers.private import PrivateChooser
from game.linkcity.rules.phases import Bonus, Cones, Guess, Miss, Reveal, Secret
from game.linkcity.rules.state import Game

# A highlight that steps by itself takes this much longer to reach a choice.
ONE_BUTTON_TIMES = 2.5
SUSPENSE_S = 1.1
AFTER_MATCH_S = 1.1
AFTER_MISS_S = 1.7
READING_S = 1.5
# The press that ends one phase may come twice. So soon after, it hurries nothing.
DOUBLE_TAP_S = 0.4


class Referee:
    def __init__(self, context: Context, seats: Seats, house: HouseRules) -> None:
        self._context = context
        self._seats = seats
        self._house = house
        self.game = context.look()
        self._overrun = Overrun()
        self.chooser = self._open_chooser()
        self.timer = Timer(self._limit_s())

    @property
    def suspense(self) -> float:
        """From 0 to 1 as the next location's reveal draws near."""
        if not isinstance(self.game.phase, Reveal) or self.game.sheet.is_revealed:
            return 0.0
        return max(0.0, 1 - self.timer.left_s / SUSPENSE_S)

    @property
    def bots(self) -> tuple[int, ...]:
        return tuple(seat.id for seat in self._seats.bots)

    def press(self, seat: Seat, press: Press) -> None:
        if press.action is Action.CONFIRM and self._overrun.covers(seat):
            return
        if not isinstance(self.game.phase, Reveal):
            self.chooser.press(seat, press)
        elif press.action is Action.CONFIRM and self.may_hurry(seat.id):
            self.chooser.run_out()

    def tick(self, dt: float) -> None:
        was_calm = not self.suspense
        self.timer.tick(dt)
        self._overrun.tick(dt)
        if was_calm and self.suspense:
            self._context.sound("suspense")

    def keep_time(self) -> None:
        if self.timer.is_up:
            if not isinstance(self.game.phase, Reveal):
                self._overrun.begin(self.game.actors)
            self.chooser.run_out()

    def changed(self, *, is_restart: bool) -> None:
        before, self.game = self.game, self._context.look()
        if is_restart or _step(before) != _step(self.game):
            self.chooser = self._open_chooser()
            self.timer = Timer(self._limit_s())
        elif before.sheet.cells != self.game.sheet.cells or (
            before.seats != self.game.seats and not isinstance(self.chooser, PrivateChooser)
        ):
            self.chooser = self._open_chooser()

    def resume(self) -> None:
        """In a pause the room has looked up, and any seat may have changed its controller."""
        self.timer.limit_s = self._limit_s()
        if isinstance(self.game.phase, Secret):
            fresh = self._open_chooser()
            if type(fresh) is not type(self.chooser) or self._seats[self.game.mayor].is_bot:
                self.chooser = fresh
            elif isinstance(self.chooser, CurtainChooser):
                self.chooser.is_open = False

    def may_hurry(self, seat: int) -> bool:
        """Not the mayor at the very end, whose next press would put down a tile unseen."""
        is_next_up = seat == self.game.mayor and self.game.sheet.is_revealed
        return self.timer.elapsed_s > DOUBLE_TAP_S and not is_next_up

    def _open_chooser(self) -> Chooser:
        context, game = self._context, self.game
        match game.phase:
            case Cones(wanted) if wanted:
                return ConeChooser(context)
            case Secret(shuffled) if self._seats[game.mayor].controller.has_screen:
                return PrivateChooser(context, shuffled)
            case Secret(shuffled) if self._needs_curtain(self._seats[game.mayor]):
                return CurtainChooser(context, self._seats[game.mayor], shuffled)
            case Secret():
                return BlindChooser(context)
            case Guess():
                return GuessChooser(context, [self._seats[seat] for seat in game.guessers])
            case Miss():
                return MissChooser(context)
            case Bonus():
                return BonusChooser(context)
        return Chooser(context)

    def _needs_curtain(self, mayor: Seat) -> bool:
        if mayor.is_bot or mayor.controller.has_one_button:
            return not mayor.is_bot
        rule = self._house.secret
        return rule == "curtain" or (rule == "auto" and not mayor.controller.can_be_hidden)

    def _limit_s(self) -> float | None:
        game, house = self.game, self._house
        players = game.actors
        match game.phase:
            case Cones(0):
                return 0.0
            case Reveal():
                return self._reveal_s()
            case Cones():
                limit_s = house.cones_s
            case Secret():
                limit_s = house.secret_s
            case Guess():
                limit_s, players = house.guess_s, game.guessers
            case Miss() | Bonus():
                limit_s = house.placing_s
            case _:
                return None
        is_slow = any(self._seats[seat].controller.has_one_button for seat in players)
        return limit_s * ONE_BUTTON_TIMES if limit_s and is_slow else limit_s

    def _reveal_s(self) -> float:
        """Time to enjoy the last location, and then to wonder about the next."""
        sheet = self.game.sheet
        if not sheet.answers:
            return SUSPENSE_S
        after_s = AFTER_MISS_S if sheet.is_latest_a_miss else AFTER_MATCH_S
        after_s += READING_S * self._seats[self.game.mayor].is_bot
        return after_s + (0.3 if sheet.is_revealed else SUSPENSE_S)


def _step(game: Game) -> tuple[object, ...]:
    """What has a clock of its own."""
    miss = game.phase.row if isinstance(game.phase, Miss) else None
    return game.round, game.phase.name, len(game.sheet.answers), miss
