"""Reads a sheet of questions. It is slow work, and not for the loop's thread."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.config.language import _
from game.content.files import title_of
from game.content.sheets import Table, read_table
from game.core.errors import Unusable
from game.quiz.questions.answers import Style, settled, styles_in
from game.quiz.questions.drafts import Draft, cells_of, draft_of, is_a_note, is_unfilled
from game.quiz.questions.headings import OF_QUESTIONS, asks_for_numbers
from game.quiz.questions.pictures import MOST_FILES, Pictures, is_a_file
from game.quiz.questions.question import Question, Sheet
from game.quiz.questions.remarks import BadRow, Remark

LIMIT_MB = 8
MOST_QUESTIONS = 5000


class Reading(NamedTuple):
    """With any errors the sheet is empty: a host would not want a quiz with holes in it."""

    sheet: Sheet
    errors: tuple[Remark, ...] = ()
    warnings: tuple[Remark, ...] = ()


def read_sheet(file: Path) -> Reading:
    try:
        return _Reader(file).read()
    except Unusable as cause:
        return Reading(Sheet(title_of(file)), (Remark(str(cause)),))


def pictures_of(file: Path) -> dict[str, Path]:
    """The files that it uses, by their names among a dropped sheet's parts. Raises Unusable."""
    reader = _Reader(file)
    reader.read()
    return reader.pictures.files


class _Reader:
    def __init__(self, file: Path) -> None:
        self._title = title_of(file)
        self._table = _unambiguous(read_table(file, OF_QUESTIONS, LIMIT_MB))
        self.pictures = Pictures(file)
        self._errors: list[tuple[int, Remark]] = []
        self._warnings: list[tuple[int, Remark]] = []

    def read(self) -> Reading:
        drafts = list(self._drafts())
        answered = list(self._answered(drafts))
        if self._errors:
            return Reading(Sheet(self._title), self._in_order(self._errors))
        if not answered:
            raise Unusable(_("there are no questions with answers under the header"))
        if len({it.picture for _line, it in answered if is_a_file(it.picture)}) > MOST_FILES:
            raise Unusable(_("it names more than the limit of {n} pictures", n=MOST_FILES))
        self._note_repeats(answered)
        questions = tuple(self._pictured(line, question) for line, question in answered)
        warnings = (*map(Remark, self._table.warnings), *self._in_order(self._warnings))
        return Reading(Sheet(self._title, questions, self.pictures.packed), (), warnings)

    def _drafts(self) -> Iterator[Draft]:
        """A round's name holds until the next one."""
        round_name, count, too_wide = "", 0, []
        for row in self._table.rows:
            cells = cells_of(self._table, row)
            round_name = cells.get("round", round_name)
            if is_unfilled(cells):
                continue
            if is_a_note(cells) and len(self._warnings) < MOST_QUESTIONS:
                doubt = _("there is no answer, so the row is left out.")
                self._warnings.append((row.line, Remark(doubt, cells["question"])))
                continue
            if (count := count + 1) > MOST_QUESTIONS:
                raise Unusable(_("it has more than the limit of {n:,} questions", n=MOST_QUESTIONS))
            try:
                yield draft_of(self._table, row, cells, round_name)
            except BadRow as bad:
                self._errors.append((row.line, bad.remark))
            if len(row.cells) > len(self._table.columns):
                too_wide.append(row.line)
        # Some programs end every row with a separator.
        if len(too_wide) < max(count, 2):
            doubt = _(
                "there are more cells than headings. Text with a comma needs quotation marks."
            )
            self._warnings += ((line, Remark(doubt)) for line in too_wide)

    def _answered(self, drafts: list[Draft]) -> Iterator[tuple[int, Question]]:
        styles = styles_in(draft.meanings for draft in drafts) | self._headed_styles()
        for line, question, meanings, doubts in drafts:
            self._warnings += ((line, doubt) for doubt in doubts)
            try:
                right = settled(question.answers[0], meanings, styles) if meanings else None
                yield line, replace(question, answers=right or question.answers)
            except BadRow as bad:
                self._errors.append((line, bad.remark))

    def _headed_styles(self) -> set[Style]:
        heading = self._table.header.cells[self._table.columns.index("answer")]
        return {"number"} if asks_for_numbers(heading) else set()

    def _note_repeats(self, answered: list[tuple[int, Question]]) -> None:
        seen = set()
        for line, question in answered:
            if (same := (question.text.casefold(), question.answers, question.picture)) in seen:
                doubt = _("this question came before, and will be asked again.")
                self._warnings.append((line, Remark(doubt, question.text)))
            seen.add(same)

    def _pictured(self, line: int, question: Question) -> Question:
        try:
            return replace(question, picture=self.pictures.add(question.picture))
        except Unusable as cause:
            doubt = _("the picture is left out: {cause}.", cause=cause)
            self._warnings.append((line, Remark(doubt, question.picture)))
            return replace(question, picture="")

    def _in_order(self, remarks: list[tuple[int, Remark]]) -> tuple[Remark, ...]:
        by_line = sorted(remarks, key=lambda numbered: numbered[0])
        return tuple(remark.at(self._table.unit, line) for line, remark in by_line)


def _unambiguous(table: Table) -> Table:
    if "answer" not in table.columns:
        raise Unusable(
            _(
                'no column is headed "{heading}". The first row should be: {example}',
                heading="answer",
                example=OF_QUESTIONS.example,
            )
        )
    for heading in dict.fromkeys(table.columns):
        if heading and table.columns.count(heading) > 1:
            raise Unusable(_('two columns are headed "{heading}"', heading=heading))
    return table
