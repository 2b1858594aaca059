"""The files that people make for a game, such as levels."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from game.content.parcels import Parcel, alone
from game.content.sheets import Headings, best_headed


class Report(Protocol):
    @property
    def warnings(self) -> tuple[str, ...]: ...

    def as_json(self) -> dict[str, Any]: ...

    def summary(self) -> str: ...


@dataclass(frozen=True, kw_only=True)
class FileKind:
    """`choose` and `check` raise UserError for a file that cannot be used."""

    # Its name in a kiosk's config, and for `Settings.file`.
    key: str
    # As an error names it: "a level (.tmx, .tmj)".
    called: str
    endings: tuple[str, ...]
    # Where in the data folder such files are kept.
    folder: str
    # From what was asked for and the data folder, to the file's full name.
    choose: Callable[[str, Path], str]
    check: Callable[[Path], Report]
    # Whether one can be asked for by a name that is not its file's.
    has_names: bool = False
    # Kinds of spreadsheet share their endings, and are told apart by these.
    headings: Headings | None = None

    # For a file that is dropped on the window:

    # From the file and the name of the folder that its parts will have. It may raise Unusable.
    pack: Callable[[Path, str], Parcel] = alone
    # From the data folder, to the files on offer. A copy takes the name of none of them.
    offered: Callable[[Path], Sequence[Path]] = lambda data_folder: ()
    # If only these are offered, a copy with another ending is given the first of `endings`.
    listed_endings: tuple[str, ...] = ()
    # In place of a `check` whose words would give a secret away.
    check_for_the_room: Callable[[Path], Report] | None = None


def kind_of(file: Path, kinds: Iterable[FileKind]) -> FileKind | None:
    """By its ending, and a spreadsheet by its header."""
    fitting = [kind for kind in kinds if file.suffix.lower() in kind.endings]
    if len(sheets := {kind.headings: kind for kind in fitting if kind.headings}) > 1:
        return sheets[best_headed(file, list(sheets))]
    return fitting[0] if fitting else None
