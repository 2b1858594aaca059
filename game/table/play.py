"""One game being played: its present state, and the only way to change it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

from pygame import Surface

from game.controls.controller import Controller
from game.controls.seats import Seat
from game.core.commands import BaseCommand
from game.core.listeners import Listeners, role_attribute
from game.engine.pictures import Size, fitted
from game.table.page import Keepsake
from game.table.plan import Plan
from game.table.room import Room, Scene
from game.table.scorecard import Scorecard
from game.ui.brush import Brush
from game.ui.menu import Item


class State(Protocol):
    @property
    def round(self) -> int: ...
    @property
    def rounds(self) -> int: ...
    @property
    def seats(self) -> tuple[int, ...]: ...
    @property
    def is_between_rounds(self) -> bool: ...
    @property
    def is_over(self) -> bool: ...
    @property
    def is_short_of_players(self) -> bool: ...


class Host(Protocol):
    """What a game's scenes may ask of the match that they are part of."""

    @property
    def is_replay(self) -> bool: ...

    @property
    def is_locked(self) -> bool:
        """In a kiosk nothing is offered that writes a file or reaches the settings."""

    @property
    def is_at_its_end(self) -> bool: ...

    def pause(self, asked_by: Controller | None) -> None: ...

    def admit(self, controller: Controller) -> None: ...

    def dismiss(self, seat: Seat) -> None: ...

    def show_scores(self) -> None:
        """The round's scene has shown its ending."""

    def keepsakes(self) -> list[Keepsake]:
        """Of each game that is over."""

    def prepare_next_game(self, brush: Brush) -> None:
        """Names its slow pictures for `brush.prepare`, if another game has the next turn."""

    def ways_on(self) -> list[Item]:
        """The choices under the scores. The first goes on, or plays again."""


class Lesson(NamedTuple):
    icon: str
    title: str
    text: str


class Award(NamedTuple):
    icon: str
    title: str
    seat: int
    why: str


G = TypeVar("G", bound=State)
E = TypeVar("E")


class Play(ABC, Generic[G, E]):
    """Each game has one subclass, which ties its rules to its scenes."""

    name: ClassVar[str]
    title: ClassVar[str]
    icon: ClassVar[str]
    least_players: ClassVar[int]
    commands: ClassVar[Any]  # the union of its command types
    lessons: ClassVar[tuple[Lesson, ...]]

    watcher = role_attribute("on_change", "scene")
    recorder = role_attribute("on_command", "match")

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.game = self.start(plan)
        self.history: list[E] = []
        # Told of the game as it was and of the events, and after that of the command.
        self.on_change: Listeners[[G, Sequence[E]]] = Listeners()
        self.on_command: Listeners[[BaseCommand]] = Listeners()

    @property
    def allows_bots(self) -> bool:
        """Whether a bot may join, or take over a seat."""
        return False

    def do(self, command: BaseCommand) -> None:
        """Raises `Refused` if the rules do not allow it."""
        before = self.game
        self.game, events = self.apply(command)
        self.history += events
        self.on_change.tell(before, events)
        self.on_command.tell(command)

    @abstractmethod
    def start(self, plan: Plan) -> G: ...

    @abstractmethod
    def apply(self, command: Any) -> tuple[G, Sequence[E]]: ...

    @abstractmethod
    def scene(self, room: Room, host: Host) -> Scene: ...

    @abstractmethod
    def scores(self, room: Room, host: Host) -> Scene:
        """What follows a round."""

    @abstractmethod
    def result(self) -> dict[str, Any]:
        """The fields of the trace's `result`."""

    @abstractmethod
    def verdict(self, room: Room) -> str:
        """The result in a sentence."""

    @abstractmethod
    def figures(self, room: Room) -> str:
        """The numbers behind the verdict."""

    def pause_items(self, resume: Callable[[], None]) -> list[Item]:
        """Choices of its own, in the pause."""
        return []

    def in_short(self, room: Room) -> str:
        """A few words to go under the verdict."""
        return ""

    def picture(self, room: Room) -> Callable[[], Surface] | None:
        """Draws a keepsake of the finished game, if it has one. That may run on any thread."""
        return None

    def picture_within(self, room: Room, size: Size) -> Callable[[], Surface] | None:
        """The same, as large as fits that size."""
        draw = self.picture(room)
        return None if draw is None else lambda: fitted(draw(), size)

    def keepsakes(self, room: Room) -> list[Keepsake]:
        """What phones may take home from the finished game. It is asked for again and again."""
        return []

    def awards(self) -> list[Award]:
        return []

    def scorecard(self) -> Scorecard | None:
        """For the export, of a game that keeps a score for each seat. It need not be over."""
        return None
