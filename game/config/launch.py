"""What the command line asked for."""

from dataclasses import dataclass
from pathlib import Path

from game.config.address import Address
from game.config.games import GAMES as GAMES
from game.config.strengths import STRENGTHS


@dataclass
class Launch:
    command: str = "play"
    game: str | None = None
    seed: int | None = None
    level: str | None = None
    places: Path | None = None
    bots: int | None = None
    tie_ms: int | None = None
    speed: float = 1.0
    windowed: bool = False
    mute: bool = False
    data_dir: Path | None = None
    trace: Path | None = None
    shots: Path | None = None
    file: Path | None = None
    json: bool = False
    config: Path | None = None
    no_watchdog: bool = False
    match: int | None = None
    folder: Path | None = None
    graphics: str | None = None
    phones: bool = False
    phones_at: Address | None = None
    bot_strength: str | None = None
    title: str = ""
    logo: Path | None = None
    questions: Path | None = None
    language: str = ""

    def bot_skill(self, otherwise: int) -> int:
        return STRENGTHS.index(self.bot_strength) if self.bot_strength else otherwise

    @property
    def files(self) -> dict[str, str]:
        """Those that were asked for, by the keys of their kinds."""
        asked = {"level": self.level, "places": self.places, "questions": self.questions}
        return {key: str(name) for key, name in asked.items() if name is not None}

    @property
    def opens_at_title(self) -> bool:
        """With nothing asked for that needs a game to be loaded first."""
        asked = (self.game, self.level, self.places, self.questions, self.bots)
        return self.command == "play" and all(value is None for value in asked)
