"""What became of a dropped file."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, kw_only=True)
class Kept:
    """A file in the data folder that can be played."""

    file: Path
    # From the data folder.
    path_shown: str
    is_new: bool
    # Its kind's key, and the game that has that kind.
    key: str
    game: str
    game_title: str
    # The formats in which that game is played.
    formats: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Outcome:
    dropped: Path
    # With its links followed, as `sources` are.
    real_path: Path
    # With none, it was refused, and its remarks say why. Otherwise they are warnings.
    kept: Kept | None = None
    summary: str = ""
    remarks: tuple[str, ...] = ()
    # The tilesets and pictures that came along with it.
    sources: frozenset[Path] = frozenset()
