"""A file with all that it needs, in the form in which the data folder keeps it."""

import filecmp
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from unicodedata import normalize

from game.content.files import legible

# What Windows allows in no name. A data folder may be on a stick, or move to another computer.
FORBIDDEN = re.compile(r'[\x00-\x1f\x7f<>:"/\\|?*]')
LONGEST_STEM_BYTES = 180

# The bytes themselves, or a file that has them.
Content = bytes | Path


@dataclass(frozen=True)
class Parcel:
    content: Content
    # By their names in the file's `parts_folder`.
    parts: dict[str, Content] = field(default_factory=dict)
    # The files that those were made from.
    sources: frozenset[Path] = frozenset()

    def is_same_as(self, other: "Parcel") -> bool:
        return (
            self.parts.keys() == other.parts.keys()
            and _are_same(self.content, other.content)
            and all(_are_same(part, other.parts[name]) for name, part in self.parts.items())
        )


def alone(file: Path, parts_folder_name: str) -> Parcel:
    """For a file that names no other."""
    return Parcel(file)


def parts_folder(file: Path) -> Path:
    """Where the pictures and tilesets of a dropped file are, apart from any other file's."""
    return file.with_name(f"{file.stem}.files")


def stems_for(file: Path) -> Iterator[str]:
    """Its own as far as every system can store and list it, and then that with a number."""
    encoding = sys.getfilesystemencoding()
    stored = normalize("NFC", legible(file.stem)).encode(encoding, "replace")[:LONGEST_STEM_BYTES]
    stem = FORBIDDEN.sub("_", stored.decode(encoding, "ignore")).lstrip(".~$ ").rstrip() or "_"
    yield stem
    yield from (f"{stem}-{number}" for number in count(2))


def _are_same(one: Content, other: Content) -> bool:
    if isinstance(one, Path) and isinstance(other, Path):
        return filecmp.cmp(one, other, shallow=False)
    return one == other
