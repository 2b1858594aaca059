"""The pictures that a sheet names: emoji, and files in its folder."""

from functools import lru_cache
from hashlib import sha256
from pathlib import Path

from game.config.language import _
from game.content.emoji import picture_file
from game.content.files import read_limited
from game.content.parcels import FORBIDDEN, parts_folder, stems_for
from game.core.errors import Unusable
from game.quiz.questions.question import PICTURE_PIXELS

MOST_FILES = 200
FILE_MB = 16
# What each may add to a journal.
PACKED_BYTES = 80_000


class Pictures:
    """A file's name may give its answer away, so each is known by a number."""

    def __init__(self, sheet: Path) -> None:
        self.packed: dict[str, bytes] = {}
        # Each that is in use, by the name that it has among the parts of a dropped sheet.
        self.files: dict[str, Path] = {}
        self._folder = sheet.parent.resolve()
        self._parts = self._folder / parts_folder(sheet).name
        self._keys: dict[Path, str] = {}

    def add(self, cell: str) -> str:
        """Gives what `Question.picture` holds. Raises Unusable."""
        if not is_a_file(cell):
            return cell.strip("-–")
        if not cell.strip("?"):
            raise Unusable(_('it was lost when the file was saved: save it as "CSV UTF-8"'))
        file, saved_at = self._find(cell)
        if isinstance(packed := _packed(file, saved_at), str):
            raise Unusable(packed)
        key = self._keys.setdefault(file, f"picture {len(self._keys) + 1}")
        self.packed[key] = packed
        self.files[_as_a_part(cell)] = file
        return key

    def _find(self, name: str) -> tuple[Path, int]:
        try:
            part = self._parts / _as_a_part(name)
            named = part if part.is_file() else self._folder / name.replace("\\", "/")
            file = named.resolve()
            if not file.is_relative_to(self._folder):
                raise Unusable(_("it is outside the sheet’s folder"))
            return file, file.stat().st_mtime_ns
        except (OSError, RuntimeError, ValueError) as error:
            raise Unusable(_("it is neither an emoji nor a file beside the sheet")) from error


def is_a_file(cell: str) -> bool:
    return bool(cell.strip("-–")) and ("." in cell or picture_file(cell) is None)


def _as_a_part(name: str) -> str:
    """A bare name is kept. Any other is made one, so that no path decides where a copy goes."""
    stem, ending = next(stems_for(Path(name))), FORBIDDEN.sub("_", Path(name).suffix[:10])
    is_bare = name == stem + ending
    return name if is_bare else f"{stem}-{sha256(name.encode()).hexdigest()[:8]}{ending}"


@lru_cache(MOST_FILES)
def _packed(file: Path, saved_at: int) -> bytes | str:
    """Or why it cannot be used. Photographs are slow to shrink, and a sheet is read often."""
    from game.content.bitmap import shrunk  # Pillow is slow to import.

    try:
        return shrunk(read_limited(file, FILE_MB), PICTURE_PIXELS, PACKED_BYTES)
    except Unusable as cause:
        return str(cause)
