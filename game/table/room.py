"""What a scene is handed, and what a scene is."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass, field

from game.config.branding import Branding
from game.config.settings import Preferences
from game.content.languages import Languages
from game.controls.controller import Controller, Press
from game.controls.gestures import Mode
from game.controls.hub import Pointer
from game.controls.phone import Phone
from game.controls.plugboard import Edge
from game.controls.presses import Lamp
from game.controls.seats import Seat, Seats
from game.engine.clock import GameTime
from game.engine.desktop import Desktop
from game.engine.speaker import Speaker
from game.engine.sprites import Point
from game.engine.stack import SceneStack
from game.storage.trace import Trace
from game.table.announcer.announcer import Announcer
from game.table.announcer.line import Lines
from game.table.page import Page
from game.table.phones import Phones
from game.table.views import View, Viewer
from game.ui import theme
from game.ui.brush import Brush


@dataclass(frozen=True)
class Room:
    """The people, and the ways to reach them."""

    seats: Seats
    speaker: Speaker
    trace: Trace
    preferences: Preferences
    time: GameTime
    stack: SceneStack[Scene] = field(default_factory=SceneStack)
    # Each is shown in turn, over any scene. Any thread may add one.
    notices: deque[str] = field(default_factory=deque)
    phones: Phones = field(default_factory=Phones)
    announcer: Announcer = field(default_factory=Announcer)
    languages: Languages = field(default_factory=Languages)
    desktop: Desktop = field(default_factory=Desktop)

    @property
    def branding(self) -> Branding:
        return self.preferences.settings.branding

    @property
    def slowness(self) -> float:
        """How many times as long every timer runs."""
        return self.preferences.settings.access.slower_timers

    @property
    def is_closed_to_teams(self) -> bool:
        """Whether what is on screen is for the quizmaster alone to work."""
        is_ruled = self.stack.bottom.is_in_match and self.seats.quizmaster.controller is not None
        return is_ruled and not self.stack.top.hears_teams


class Scene:
    """One screen. `name` is what the trace calls it."""

    name = ""
    is_overlay = False
    # Scenes with the same stage look alike, and follow one another with no transition.
    stage: object = None
    # Where nobody races, the loop may poll less often.
    times_presses = True
    # In a match, a key with no seat joins by a hold, and a pad that may be a copy is doubted.
    is_in_match = False
    # Whether everybody works the same highlight.
    is_shared = False
    # A tune and its level, or None to leave the music as it is. It may change at any time.
    music: tuple[str, float] | None = None
    # The middle of the announcer's subtitle, which is 50 high and up to 1,100 wide.
    subtitle_at: Point = (theme.MIDDLE, theme.SAFE.bottom - 25)
    # The words of the one on show, if any. A crowded scene may leave something out for it.
    subtitle_shown = ""

    # The ids of the seats whose buzz, choice or vote is awaited.
    awaited: tuple[int, ...] = ()
    # Whether a phone is offered a button that does what Escape does.
    can_be_paused = False

    def __init__(self, room: Room) -> None:
        self.room = room
        self.shown_at = room.time.now

    @property
    def age_s(self) -> float:
        return self.room.time.now - self.shown_at

    @property
    def is_race_open(self) -> bool:
        return False

    @property
    def is_deciding(self) -> bool:
        """Whether someone has buzzed, and the tie window has yet to pass."""
        return False

    @property
    def hears_teams(self) -> bool:
        """In a match with a quizmaster. A scene that does must tell them from the teams itself."""
        return False

    @property
    def gap_s(self) -> float:
        """How long the announcer has before people are meant to speak. At 0 a line is cut."""
        return 0

    @property
    def explanations(self) -> Lines:
        """What the announcer should say now to a table that has not heard it."""
        return ()

    def on_top(self) -> None:
        pass

    def mode(self, controller: Controller) -> Mode:
        return Mode.WAIT

    def lamp(self, seat: Seat) -> Lamp:
        return Lamp.READY

    def raw(self, edge: Edge) -> bool:
        return False

    def press(self, press: Press) -> None:
        pass

    def point(self, pointer: Pointer) -> None:
        pass

    def heard(self, until: float) -> None:
        pass

    def tick(self, dt: float) -> None:
        pass

    def view(self, viewer: Viewer) -> View | None:
        """A game's scenes have one. A menu is the same for everyone, and has none."""
        return None

    def phone_page(self, seat: Seat) -> Page | None:
        """What the seat's phone shows and can do. With no page, it can do nothing here."""
        return None

    def quizmaster_page(self) -> Page | None:
        return None

    def audience_page(self, phone: Phone) -> Page | None:
        return None

    @property
    def takes_newcomers(self) -> bool:
        """Whether a phone may have a free seat now."""
        return False

    def seat_newcomer(self, controller: Controller) -> None:
        pass

    def draw(self, brush: Brush) -> None:
        raise NotImplementedError
