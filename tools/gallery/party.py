"""The people who go on a tour, and how they know a new sight."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from gettext import NullTranslations
from pathlib import Path
from typing import Any

from game.config.language import read_in
from tools.crowd import Crowd
from tools.sofa import Player, Sofa

Sight = tuple[str, Sofa]
Sights = Iterator[Sight]
# Long enough for cards in flight to land. A beat is over sooner, and a deal takes longer.
SETTLE_S = 0.9
SETTLE_IN = {"beat": 0.45, "starter": 1.5, "lead": 1.5}
LAG_S = 0.1


@dataclass
class Party:
    folder: Path
    is_full: bool
    access: dict[str, bool] = field(default_factory=dict)
    language: str = "en"

    def arrive(self, *words: str, **more: Any) -> Sofa:
        sofa = Sofa(self.folder, *words, "--language", self.language, **more)
        sofa.room.preferences.change("access", keep=False, **self.access)
        return sofa

    def sit(self, sofa: Sofa, fewest: int) -> list[Player]:
        """The longest name is always there. A full table has every kind of device."""
        players = [sofa.pad() for _ in range(4 if self.is_full else fewest)]
        if self.is_full:
            players += [sofa.keys(0), *sofa.handsets()[:2], *sofa.big_buttons(1)]
        for player in players:
            player.join()
        if not self.is_full:
            players[0].seat.bug = 3
        return players


def choose(sofa: Sofa, player: Player, english: str) -> None:
    """Works the menu on screen, in whatever language it is."""
    menu = getattr(sofa.scene, "menu")  # noqa: B009
    with read_in(NullTranslations()):
        place = [item.label for item in menu.items()].index(english)
    sofa.choose(player, menu.items()[place].label)


def see(sofa: Sofa, name: str, after_s: float = SETTLE_S) -> Sight:
    """Some moves begin on the first frame that shows them, and that may be a few frames late."""
    for wait_s in LAG_S, after_s - 2 * LAG_S, LAG_S:
        sofa.glance()
        sofa.wait(wait_s)
    return name, sofa


def play_through(sofa: Sofa, mischief: float = 0.15) -> Sights:
    """Each phase as it first appears and in the last round, and each screen between."""
    crowd, seen = Crowd(sofa, mischief=mischief), set()
    while True:
        state, scene = crowd.state, sofa.scene
        name = type(scene).__name__.lower()
        if state:
            is_late = 1 < state["round"] == sofa.game.rounds
            name = f"{scene.name}-{state['phase']}{'-late' * is_late}"
        if name not in seen:
            seen.add(name)
            settle_s = SETTLE_IN.get(state.get("phase", ""), SETTLE_S)
            yield see(sofa, name, settle_s if state else 3.0)
        elif sofa.match.is_on_last_screen and not state:
            return
        else:
            crowd.act()
