"""Puts a file and its parts in the data folder: whole or not at all, and over nothing."""

import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from unicodedata import normalize

from game.content.files import files_in, legible
from game.content.parcels import Content, Parcel, parts_folder, stems_for
from game.core.errors import Unusable
from game.storage.saving import DRAFT
from game.table.files import FileKind


def earlier_copy(file: Path, kind: FileKind, data_folder: Path) -> Path | None:
    """Under its name, or that with a number. Another name is another title, and so another file."""
    kept = files_in(data_folder / kind.folder, [_ending(file, kind)])
    stems = set(map(_folded, islice(stems_for(file), len(kept) + 100)))
    alike = [each for each in kept if _folded(each.stem) in stems]
    parcel = kind.pack(file, "") if alike else None
    for each in alike:
        with suppress(Unusable, OSError):
            if parcel and parcel.is_same_as(kind.pack(each, "")):
                return each
    return None


def free_place(file: Path, kind: FileKind, data_folder: Path) -> Path:
    """No other file that is offered has its name, whatever the case, spacing or ending."""
    folder = data_folder / kind.folder
    taken = {_folded(each.stem) for each in (*kind.offered(data_folder), *folder.glob("*"))}
    stem = next(stem for stem in stems_for(file) if _folded(stem) not in taken)
    return folder / (stem + _ending(file, kind))


@contextmanager
def copying(parcel: Parcel, place: Path) -> Iterator[Path]:
    """Gives a draft, which moves to `place` if the block succeeds. Raises OSError."""
    with ExitStack() as undoing:
        if not place.parent.is_dir():
            place.parent.mkdir(parents=True)
            undoing.callback(_remove_if_empty, place.parent)
        with TemporaryDirectory(DRAFT, ".", place.parent, ignore_cleanup_errors=True) as hidden:
            draft = Path(hidden) / place.name
            _write(draft, parcel.content)
            for name, content in parcel.parts.items():
                _write(parts_folder(draft) / name, content)
            yield draft
            if parcel.parts:
                parts_folder(draft).rename(parts_folder(place))
                undoing.callback(shutil.rmtree, parts_folder(place), ignore_errors=True)
            place.touch(exist_ok=False)  # A rename alone would replace a file that came meanwhile.
            undoing.callback(place.unlink)
            draft.replace(place)
        undoing.pop_all()


def _write(file: Path, content: Content) -> None:
    file.parent.mkdir(exist_ok=True)
    with file.open("wb") as opened:
        opened.write(content.read_bytes() if isinstance(content, Path) else content)
        opened.flush()
        os.fsync(opened.fileno())


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def _ending(file: Path, kind: FileKind) -> str:
    ending = file.suffix.lower()
    return ending if not kind.listed_endings or ending in kind.listed_endings else kind.endings[0]


def _folded(stem: str) -> str:
    stem = normalize("NFC", legible(stem)).casefold()
    return "".join(filter(str.isalnum, stem)) or stem
