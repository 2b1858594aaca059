"""Whether a long sheet of questions loads in proportion to its length."""

import csv
import os
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from timeit import repeat

from game.quiz.questions.reading import MOST_QUESTIONS, read_sheet
from tools.benchmarks import Row

FEW = MOST_QUESTIONS // 10
MOST_TIMES = 12
HEADER = ("question", "answer", "choice 1", "choice 2", "choice 3", "choice 4", "seconds")


def rows() -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        for suffix in ".csv", ".xlsx":
            file = Path(folder, "questions").with_suffix(suffix)
            few_ms, many_ms = _load_ms(file, FEW), _load_ms(file, MOST_QUESTIONS)
            yield Row(
                f"loading {MOST_QUESTIONS:,} questions from {suffix}, in processor time",
                f"{many_ms:.0f} ms, {many_ms / few_ms:.1f} times as long",
                f"{FEW} questions: {few_ms:.0f} ms",
                f"{MOST_TIMES} times",
                many_ms <= MOST_TIMES * few_ms,
            )


def _load_ms(file: Path, count: int) -> float:
    """The best of five."""
    table: list[tuple[object, ...]] = [HEADER]
    for n in range(count):
        choices = (f"Café {n + more}" for more in range(4))
        table.append((f"Which café is {n % 4} doors along from café {n}?", n % 4 + 1, *choices, 20))
    _save(file, table)
    assert len(read_sheet(file).sheet.questions) == count
    return 1000 * min(repeat(partial(read_sheet, file), timer=_cpu_s, number=1, repeat=5))


def _cpu_s() -> float:
    """With that of the process that unpacks a workbook."""
    times = os.times()
    return time.process_time() + times.children_user + times.children_system


def _save(file: Path, table: list[tuple[object, ...]]) -> None:
    if file.suffix == ".csv":
        with file.open("w", encoding="utf-8", newline="") as opened:
            csv.writer(opened).writerows(table)
        return
    from openpyxl import Workbook

    book = Workbook()
    for row in table:
        book.active.append(row)
    book.save(file)
