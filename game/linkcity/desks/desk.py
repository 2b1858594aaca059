"""What all desks have in common."""

from collections.abc import Callable
from dataclasses import dataclass

from game.commands import BaseCommand, TimeUp
from game.controls.controller import Press
from game.controls.presses import Action, Mode
from game.controls.seats import Seat
from game.linkcity.rules.state import Cone, Game

CONE_BUTTONS = {
    Action.UP: Cone.BLUE,
    Action.RIGHT: Cone.ORANGE,
    Action.DOWN: Cone.YELLOW,
    Action.LEFT: Cone.WHITE,
}


@dataclass(frozen=True)
class Clerk:
    """A desk's way to the game and the room. `look` gives the game as the room can see it."""

    look: Callable[[], Game]
    do: Callable[[BaseCommand], None]
    sound: Callable[[str], None]
    say: Callable[[str, str], None]


class Desk:
    """This one is for a phase in which nobody has anything to choose."""

    def __init__(self, clerk: Clerk) -> None:
        self.clerk = clerk

    @property
    def game(self) -> Game:
        return self.clerk.look()

    def mode(self, seat: Seat) -> Mode:
        return Mode.WAIT

    def press(self, seat: Seat, press: Press) -> None:
        pass

    def run_out(self) -> None:
        self.clerk.do(TimeUp())

    def refuse(self, why: str) -> None:
        self.clerk.sound("denied")
        self.clerk.say("✋", why)
