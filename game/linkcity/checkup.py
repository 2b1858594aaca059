"""What `link-night check` tells the author of a level or a deck."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.linkcity.decks import read_deck
from game.linkcity.level import Level
from game.linkcity.maps import load_map
from game.linkcity.places import Deck
from game.linkcity.rules.rounds import places_needed
from game.ui.phrases import counted

PLACES_IN_A_LONG_GAME = places_needed(6)[1]


@dataclass(frozen=True)
class LevelReport:
    level: Level
    warnings: tuple[str, ...]

    def as_json(self) -> dict[str, Any]:
        return {
            "title": self.level.title,
            "buildable": len(self.level.buildable),
            "blocked": [list(cell) for cell in sorted(self.level.blocked)],
            "landmarks": [
                {"x": landmark.cell[0], "y": landmark.cell[1], "name": landmark.name}
                for landmark in self.level.landmarks
            ],
        }

    def summary(self) -> str:
        """Ends with the warnings."""
        level = self.level
        lines = [
            f"{level.title}: a level of {counted(level.rounds, 'round')}, ready to play.",
            f"{len(level.buildable):,} cells to build on, {len(level.blocked):,} blocked.",
            "Ranks at {}, {}, {} and {} trees.".format(*level.ranks),
            *(f"Landmark: {landmark.name} at {landmark.cell}." for landmark in level.landmarks),
        ]
        return _with_warnings(lines, self.warnings)


@dataclass(frozen=True)
class DeckReport:
    deck: Deck

    @property
    def warnings(self) -> tuple[str, ...]:
        return self.deck.warnings

    def as_json(self) -> dict[str, Any]:
        return {"places": [{"name": place.name, "icon": place.icon} for place in self.deck.places]}

    def summary(self) -> str:
        """Ends with the warnings."""
        size = len(self.deck.places)
        lines = [f"{self.deck.title}: a deck of {counted(size, 'place')}, ready to play."]
        if size < PLACES_IN_A_LONG_GAME:
            lines.append(
                f"Six rounds can use {PLACES_IN_A_LONG_GAME}, so built-in places will top it up."
            )
        return _with_warnings(lines, self.warnings)


def check_level(path: Path) -> LevelReport:
    """Raises UserError for a map that cannot be played."""
    city_map = load_map(path)
    return LevelReport(city_map.level, city_map.warnings)


def check_deck(path: Path) -> DeckReport:
    """Raises UserError for a deck that cannot be played."""
    return DeckReport(read_deck(path))


def _with_warnings(lines: list[str], warnings: tuple[str, ...]) -> str:
    return "\n".join([*lines, *(f"Warning: {warning}" for warning in warnings)])
