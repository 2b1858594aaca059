"""Sheets as files: where they are, what they are called in the settings, and what `check` says."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.config.language import _, ngettext
from game.config.message import Counted, translated
from game.content.files import files_in, here_or_in, legible
from game.content.languages import in_table_language
from game.content.parcels import Parcel
from game.content.sheets import SUFFIXES
from game.content.shipped import shipped
from game.core.errors import UserError
from game.quiz.questions.headings import OF_QUESTIONS
from game.quiz.questions.question import Sheet
from game.quiz.questions.reading import Reading, pictures_of, read_sheet
from game.table.files import FileKind

# In the settings, any other name is a file's.
NONE, BUILT_IN = "", "built-in"
FAMILY = "questions/family.csv"
MOST_ERRORS_LISTED = 20


def sheet_names(data_folder: Path) -> list[str]:
    own = files_in(data_folder / QUESTIONS.folder, SUFFIXES)
    return [NONE, BUILT_IN, *(str(file.resolve()) for file in own)]


def file_named(name: str) -> Path:
    """The built-in questions are in the players' language, if they have been translated."""
    return in_table_language(shipped("assets") / FAMILY) if name == BUILT_IN else Path(name)


def read_file(file: Path) -> Reading:
    reading = read_sheet(file)
    if file != file_named(BUILT_IN):
        return reading
    sheet = replace(reading.sheet, title=_("Family mix"), is_built_in=True)
    return reading._replace(sheet=sheet)


def facts_about(sheet: Sheet) -> tuple[Counted, ...]:
    """They give nothing away."""
    with_choices = sum(bool(question.choices) for question in sheet.questions)
    aloud = len(sheet.questions) - with_choices
    rounds = len({question.round for question in sheet.questions} - {""})
    pictures = sum(bool(question.picture) for question in sheet.questions)
    facts = (
        Counted("{n:,} with choices", "{n:,} with choices", with_choices),
        Counted("{n:,} to answer aloud", "{n:,} to answer aloud", aloud),
        Counted("{n:,} round", "{n:,} rounds", rounds),
        Counted("{n:,} picture", "{n:,} pictures", pictures),
    )
    return tuple(fact for fact in facts if fact.n)


@dataclass(frozen=True)
class SheetReport:
    sheet: Sheet
    warnings: tuple[str, ...]

    def as_json(self) -> dict[str, Any]:
        return {
            "questions": [
                {
                    "question": question.text,
                    "choices": list(question.choices),
                    "answers": list(question.answers),
                    "points": question.points,
                    "round": question.round,
                    "seconds": question.seconds,
                    "picture": question.picture,
                }
                for question in self.sheet.questions
            ]
        }

    def summary(self) -> str:
        """Ends with the warnings."""
        verdict = ngettext(
            "{title}: a sheet of {n:,} question, ready to play.",
            "{title}: a sheet of {n:,} questions, ready to play.",
            len(self.sheet.questions),
            title=self.sheet.title,
        )
        warnings = (_("Warning: {warning}", warning=warning) for warning in self.warnings)
        facts = ", ".join(map(translated, facts_about(self.sheet)))
        return "\n".join([verdict, f"{facts}.", *warnings])


def check_sheet(file: Path, *, quotes_cells: bool = True) -> SheetReport:
    """Raises UserError for a sheet that cannot be played."""
    sheet, errors, warnings = read_file(file_named(str(file)))
    remarks = [it.in_full if quotes_cells else it.words for it in errors or warnings]
    if not errors:
        return SheetReport(sheet, tuple(remarks))
    listed = remarks[:MOST_ERRORS_LISTED]
    if more := len(errors) - len(listed):
        listed.append(ngettext("{n:,} more row is bad.", "{n:,} more rows are bad.", more))
    raise UserError(legible(f"{file}: " + "\n".join(listed)))


def _choose_sheet(name: str, data_folder: Path) -> str:
    if name == BUILT_IN:
        return name
    file = here_or_in(data_folder / QUESTIONS.folder, Path(name))
    check_sheet(file)
    return str(file.resolve())


def _pack_sheet(file: Path, parts_folder_name: str) -> Parcel:
    pictures = pictures_of(file)
    return Parcel(file, dict(pictures), frozenset(pictures.values()))


QUESTIONS = FileKind(
    key="questions",
    called="a sheet of questions (.csv, .xlsx)",
    endings=(*SUFFIXES, ".txt"),
    folder="questions",
    choose=_choose_sheet,
    check=check_sheet,
    has_names=True,
    headings=OF_QUESTIONS,
    pack=_pack_sheet,
    listed_endings=SUFFIXES,
    check_for_the_room=partial(check_sheet, quotes_cells=False),
)
