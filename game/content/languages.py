"""The languages on this machine. Each is a folder, laid out as assets/ is for English."""

import io
import os
import re
from collections.abc import Callable, Iterable
from functools import cached_property
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from threading import Lock
from typing import TypeVar

from cachetools import LRUCache, cached

from game.config import language
from game.config.language import ENGLISH
from game.content.encodings import decode
from game.content.files import legible, read_limited
from game.content.shipped import shipped
from game.core.errors import Unusable, UserError

T = TypeVar("T")

FOLDER, MESSAGES, COMPILED = "languages", "messages.po", "messages.mo"
CODE = re.compile("[a-z]{2,3}")
LIMIT_MB = 2
# Where a system says which language it is in, in gettext's order.
VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


class Language(GNUTranslations):
    """A catalogue that knows where the language's other files are."""

    def __init__(self, folder: Path, compiled: bytes) -> None:
        super().__init__(io.BytesIO(compiled))
        self.folder = folder
        self.info()["language"] = folder.name


class Languages:
    """Those that come with the game, and those in the data folder, which take their place."""

    def __init__(self, data_folder: Path | None = None) -> None:
        self.folders = {ENGLISH: shipped("assets")}
        for home in filter(None, (shipped("assets"), data_folder)):
            found = (file.parent for file in sorted((home / FOLDER).glob(f"*/{MESSAGES}")))
            self.folders |= {it.name: it for it in found if is_a_code(it.name)}

    def catalogue(self, code: str) -> NullTranslations:
        """Reads it, unless that was done lately. Raises UserError."""
        if code not in self.folders:
            raise UserError(f"there is no language “{code}”. Try {', '.join(self.folders)}.")
        return NullTranslations() if code == ENGLISH else catalogue_in(self.folders[code])

    def file(self, code: str, name: str) -> Path | None:
        """That language's own version of a file in assets/, if it has one."""
        folder = self.folders.get(code)
        return folder / name if folder and (folder / name).is_file() else None

    def first_of(self, wishes: Iterable[str]) -> str | None:
        """The first that is here. A wish may name a country too, as "de_AT.UTF-8" does."""
        named = (re.split("[^a-z]", wish.strip().lower())[0] for wish in wishes)
        return next((code for code in named if code in self.folders), None)

    @cached_property
    def of_the_system(self) -> str:
        said = next(filter(None, map(os.environ.get, VARIABLES)), "")
        return self.first_of(said.split(":") if said else _preferred_locales()) or ENGLISH


def is_a_code(name: str) -> bool:
    return bool(CODE.fullmatch(name)) and name != ENGLISH


def in_table_language(file: Path) -> Path:
    """For a file in assets/, the table's language's own version, if it has one."""
    catalogue, assets = language.table_catalogue(), shipped("assets")
    if not (isinstance(catalogue, Language) and file.is_relative_to(assets)):
        return file
    own = catalogue.folder / file.relative_to(assets)
    return own if own.is_file() else file


def read_translated(built_in: Path, read: Callable[[Path], T]) -> T:
    """English stands in for a translation that cannot be used. `check` says what is wrong."""
    try:
        return read(in_table_language(built_in))
    except UserError:
        return read(built_in)


@cached(LRUCache(8), lock=Lock())
def catalogue_in(folder: Path) -> Language:
    """Raises UserError. Those that come with the game are compiled, for a quick launch."""
    if folder.is_relative_to(shipped("assets")) and (folder / COMPILED).is_file():
        return Language(folder, (folder / COMPILED).read_bytes())
    from game.content.catalogues import compiled

    try:
        return Language(folder, compiled(text_of(folder / MESSAGES)))
    except (Unusable, ValueError, LookupError) as cause:
        raise UserError(legible(f"{folder / MESSAGES}: {cause}")) from cause


def text_of(catalogue: Path) -> str:
    return decode(read_limited(catalogue, LIMIT_MB)).text


def _preferred_locales() -> list[str]:
    """Windows and macOS set no variables."""
    from pygame.system import get_pref_locales

    return [each["language"] for each in get_pref_locales()]
