"""What `link-night check` tells a translator: what their language's folder still lacks."""

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from polib import POEntry, POFile

from game.content.catalogues import lost_placeholders, parsed, stray_placeholders
from game.content.files import legible
from game.content.languages import FOLDER, MESSAGES, catalogue_in, is_a_code, text_of
from game.content.shipped import shipped
from game.core.errors import UserError
from game.linkcity.bots.tags import CLUES, read_clues
from game.linkcity.decks import read_deck
from game.linkity.letters import LETTERS, read_letters
from game.linkity.words.lexicon import TABLE
from game.linkity.words.table import read_table
from game.quiz.questions.files import FAMILY, check_sheet

TEMPLATE = shipped("assets") / FOLDER / "template.pot"
MOST_LISTED = 30
# How each file is read, and what a table gets without it.
FILES: dict[str, tuple[Callable[[Path], object], str]] = {
    LETTERS: (read_letters, "Linkity is dealt the English letters"),
    TABLE: (read_table, "words on screen, and so Linkity’s bots, are in English"),
    **{
        f"decks/{name}.csv": (read_deck, "those places are in English")
        for name in ("standard", "bonus", "fairy-tale", "moon-base")
    },
    CLUES: (read_clues, "bots know only the English words in a deck with no tags"),
    FAMILY: (check_sheet, "the built-in questions are in English"),
}


@dataclass(frozen=True)
class LanguageReport:
    code: str
    messages: int
    missing_messages: tuple[str, ...]
    wrong_messages: tuple[str, ...]
    missing_files: tuple[str, ...]

    @property
    def warnings(self) -> tuple[str, ...]:
        missing = [f"“{message}” is not translated." for message in self.missing_messages]
        if len(missing) > MOST_LISTED:
            missing[MOST_LISTED:] = [f"Nor are {len(missing) - MOST_LISTED:,} more. Try --json."]
        files = (f"{name} is missing, so {FILES[name][1]}." for name in self.missing_files)
        return (*files, *self.wrong_messages, *missing)

    def as_json(self) -> dict[str, Any]:
        return {
            "language": self.code,
            "messages": self.messages,
            "missing_messages": list(self.missing_messages),
            "wrong_messages": list(self.wrong_messages),
            "missing_files": list(self.missing_files),
        }

    def summary(self) -> str:
        done = self.messages - len(self.missing_messages)
        verdict = f"{self.code}: a language with {done:,} of {self.messages:,} messages."
        warnings = [f"Warning: {warning}" for warning in self.warnings]
        return "\n".join([verdict, *(warnings or ["Nothing is missing."])])


def is_a_language(path: Path) -> bool:
    return path.suffix.lower() == ".po" or os.path.isfile(path / MESSAGES)  # noqa: PTH113 (Path’s own may raise)


def check_language(path: Path) -> LanguageReport:
    """`path` is the folder or its catalogue. Raises UserError for a file that cannot be used."""
    folder = (path if path.is_dir() else path.parent).absolute()
    if not is_a_code(folder.name) or (path.is_file() and path.name != MESSAGES):
        where = f"{FOLDER}/CODE/{MESSAGES}, such as {FOLDER}/it/{MESSAGES}"
        raise UserError(legible(f"{path}: the game looks for {where}."))
    catalogue_in(folder)
    template, catalogue = parsed(text_of(TEMPLATE)), parsed(text_of(folder / MESSAGES))
    done = {_key(entry): entry for entry in catalogue if entry.translated()}
    for name, (read, _without) in FILES.items():
        if (folder / name).exists():
            read(folder / name)
    return LanguageReport(
        folder.name,
        len(template),
        tuple(entry.msgid for entry in template if _key(entry) not in done),
        tuple(_wrong_placeholders(template, done)),
        tuple(name for name in FILES if not (folder / name).exists()),
    )


def _key(entry: POEntry) -> tuple[str | None, str, str]:
    return entry.msgctxt, entry.msgid, entry.msgid_plural


def _wrong_placeholders(template: POFile, done: dict[Any, POEntry]) -> Iterator[str]:
    for entry in filter(None, (done.get(_key(wanted)) for wanted in template)):
        for name in dict.fromkeys(stray_placeholders(entry)):
            yield f"“{entry.msgid}” has no {{{name}}}, so it stays in English."
        for name in dict.fromkeys(lost_placeholders(entry)):
            yield f"“{entry.msgid}”: its translation leaves out {{{name}}}."
