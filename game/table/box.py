"""A game as it stands on the shelf."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from pathlib import Path
from typing import Any, ClassVar, Self

from msgspec import Struct

from game.config.settings import Settings
from game.table.announcer.line import Lines
from game.table.choice import OptionsPage
from game.table.files import FileKind
from game.table.plan import Plan
from game.table.play import Play
from game.table.practice import Drill
from game.table.room import Room
from game.table.scoring import Scoring
from game.ui.brush import Brush
from game.ui.menu import Item


class Box(ABC):
    """Each game has one subclass, which holds whatever it loads from files."""

    # The type that `pack` gives.
    pieces: ClassVar[type[Struct]]
    play: ClassVar[type[Play[Any, Any]]]
    has_bots: ClassVar[bool] = True
    # Whether a seat can be dealt more cards, or fewer.
    has_handicap: ClassVar[bool] = False
    # Whether somebody with no seat may run it.
    takes_a_quizmaster: ClassVar[bool] = False

    # In the lobby.
    icon: ClassVar[str] = "🎲"
    about: ClassVar[str] = ""
    # What the announcer explains while people take their seats.
    briefing: ClassVar[Lines] = ()
    # House rules of its own, each with a default and a name that no other game's rule has.
    # `plan.house.of(rules)` reads them. Those of the type `Limit` follow Slower timers.
    rules: ClassVar[type[Struct] | None] = None
    options: ClassVar[tuple[OptionsPage, ...]] = ()
    scoring: ClassVar[Scoring | None] = None
    files: ClassVar[tuple[FileKind, ...]] = ()

    # Whether a kiosk offers it without being told to.
    suits_a_kiosk: ClassVar[bool] = True
    # House rules that keep a queue moving, and shorter ones for taking turns with another game.
    kiosk_rules: ClassVar[Mapping[str, Any]] = {}
    kiosk_medley_rules: ClassVar[Mapping[str, Any]] = {}

    @classmethod
    def make(cls, data_folder: Path) -> Self:
        return cls()

    @property
    def title(self) -> str:
        return self.play.title

    @property
    def name(self) -> str:
        return self.play.name

    @property
    def next_play(self) -> type[Play[Any, Any]]:
        """What it would open with the settings that it last got ready for."""
        return self.play

    def get_ready(self, settings: Settings) -> None:  # noqa: B027
        """Starts loading what a match will need, away from the loop's thread."""

    def forget_file(self, key: str) -> None:  # noqa: B027
        """The chosen file of that kind may have changed, and is to be read again."""

    def prepare(self, brush: Brush, room: Room) -> None:  # noqa: B027
        """Names slow pictures for `brush.prepare`, in each frame of the screen before a turn."""

    @abstractmethod
    def pack(self, settings: Settings) -> Struct:
        """All that the rules need from files, so that a journal outlives those files."""

    @abstractmethod
    def open(self, plan: Plan) -> Play[Any, Any]: ...

    def lobby_items(self, room: Room) -> list[Item]:
        return []

    def practice(self, room: Room) -> list[Drill]:
        """A guided first try. Its limits add up to less than a minute."""
        return []

    def is_discussing(self, play: Any) -> bool:
        """Whether the table is meant to be talking, so that a kiosk waits longer for a press."""
        return False

    def close(self) -> None:  # noqa: B027
        pass
