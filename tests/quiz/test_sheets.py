"""Reading a host's sheet of questions."""

import csv
import io
import json
import sys
import zipfile
from collections import Counter
from datetime import date, time

import openpyxl
import pytest
from PIL import Image

from game.content.emoji import picture_file
from game.content.shipped import shipped
from game.core.errors import UserError
from game.launch.check import check
from game.quiz.questions.files import BUILT_IN, file_named, read_file
from game.quiz.questions.pictures import PACKED_BYTES
from game.quiz.questions.question import dealt
from game.quiz.questions.reading import read_sheet
from game.quiz.questions.showing import picture_of

HEADER = "question,answer,choice 1,choice 2,choice 3,choice 4\n"
BLOOKET = (
    '"Blooket\nImport Template",,,,,,,,,\nQuestion #,Question Text,Answer 1,Answer 2,'
    '"Answer 3\n(Optional)","Answer 4\n(Optional)","Time Limit (sec)\n(Max: 300 seconds)",'
    '"Correct Answer(s)\n(Only include Answer #)",,\n'
)


@pytest.fixture
def save(tmp_path):
    def saved(text, name="quiz.csv"):
        (file := tmp_path / name).write_text(text, "utf-8")
        return file

    return saved


def answers(file):
    sheet, errors, _ = read_sheet(file)
    assert not errors
    return [question.answers for question in sheet.questions]


def workbook(folder, rows, formats=()):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for place, code in dict(formats).items():
        book.active[place].number_format = code
    book.save(file := folder / "quiz.xlsx")
    return file


def test_kahoots_sheet(tmp_path):
    header = [
        "Question - max 120 characters",
        *(f"Answer {n} - max 75 characters" for n in (1, 2, 3, 4)),
        "Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs",
        "Correct answer(s) - choose at least one",
    ]
    rows = [[], [None, "Quiz template"], *[[None, "Add questions."]] * 5, [None, *header]]
    rows += [[1, "1 + 1?", 2, 3, 4, 1, 20, 1], [2, "Odd?", "a", "b", "c", "d", 5, 1.3], [3], [4]]
    sheet, _, (warning,) = read_sheet(workbook(tmp_path, rows))
    assert [(it.answers, it.seconds) for it in sheet.questions] == [(("2",), 20), (("a", "c"), 5)]
    assert warning.words.startswith("Row 10: ")


def test_blookets_sheet(save):
    rows = '1,Odd?,7,8,9,,20,"1,3",,\n2,Half?,0.5,.5,,,12,,,typing\n3,,,,,,20,,,\n'
    assert answers(save(BLOOKET + rows)) == [("7", "9"), ("0.5 / .5",)]


@pytest.mark.parametrize(
    ("answer", "right"),
    [
        *((answer, ("Oslo",)) for answer in ("oslo", "D", "4", "4.0", "Option 4", "d) Oslo")),
        *((answer, ("Rome", "Oslo")) for answer in ("1,4", "4 1", "A & D", "Rome; Oslo")),
    ],
)
def test_the_ways_to_give_an_answer(save, answer, right):
    assert answers(save(f'{HEADER}Where?,"{answer}",Rome,Bern,,Oslo')) == [right]


@pytest.mark.parametrize(("other", "right"), [("Rome", "2"), ("1", "3")])
def test_the_rest_of_the_sheet_settles_a_number(save, other, right):
    assert answers(save(f"{HEADER}1 + 1?,2,2,3\nWhere?,{other},Rome,Bern"))[0] == (right,)


def test_every_bad_row_is_named_and_the_room_is_told_no_answer(save):
    rows = {
        "1 + 1?,2,2,3": "another’s number",
        "Where?,Lima,Rome,Bern": "not the text",
        "Where?,3,Rome,Bern": "not the text",
        "Where?,,Rome,Bern": "no answer",
        ",Lima": "no question",
        "Where?,1,Lima": "only one choice",
        "Where?,1,3,Rome,Bern,Oslo,Lima": "in no column",
        f"{'x' * 301},Lima": "at most 300",
    }
    sheet, errors, _ = read_sheet(save(HEADER + "\n".join(rows)))
    assert not sheet.questions
    for line, (cause, error) in enumerate(zip(rows.values(), errors, strict=True), 2):
        assert error.words.startswith(f"Line {line}: ") and cause in error.words
        assert "Lima" not in error.words
    assert "Lima" in errors[1].in_full


def test_a_comma_that_shifts_a_row_is_noticed(save):
    (warning,) = read_sheet(save(HEADER + "Odd?,1,3,7,8,9,\nEven?,B,7,8,9,")).warnings
    assert warning.words.startswith("Line 2: there are more cells")


def test_text_stays_as_it_was_typed(save):
    typed = ["1,3", "007", "1/2", "3.10", "TRUE", "20/07/1969", "=1+1", "<b>"]
    csv.writer(text := io.StringIO()).writerows(
        [("question", "answer"), *(("?", t) for t in typed)]
    )
    assert answers(save(text.getvalue())) == [(answer,) for answer in typed]


def test_a_workbooks_cells_are_as_they_were_shown(tmp_path):
    cells = {
        "007": (7, "000"),
        "3.10": (3.1, "0.00"),
        "1/2": (0.5, "# ?/?"),
        "50%": (0.5, "0%"),
        "£1,250.50": (1250.5, "[$£-809]#,##0.00"),
        "TRUE": (True, "General"),
        "1969": (1969, "General"),
        "2-Jan": (date(2026, 1, 2), "d-mmm"),
        "20/07/1969": (date(1969, 7, 20), "dd/mm/yyyy"),
        "5:07 PM": (time(17, 7), "h:mm AM/PM"),
        "1500": (1500, "0.00E+00"),
        "#N/A": ("=1+1", "General"),
    }
    rows = [(None, "question", "answer"), *((None, "?", value) for value, _ in cells.values())]
    formats = {f"C{row}": code for row, (_, code) in enumerate(cells.values(), 2)}
    sheet, _, warnings = read_sheet(workbook(tmp_path, rows, formats))
    assert [question.answers[0] for question in sheet.questions] == list(cells)
    assert [warning.cell for warning in warnings] == list(cells)[-5:]


def test_an_ods_cell_is_as_it_was_shown(tmp_path):
    def cell(text, kind='"string"'):
        return (
            f"<table:table-cell office:value-type={kind}><text:p>{text}</text:p></table:table-cell>"
        )

    spaces = ("office", "table", "text")
    names = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in spaces)
    gap = '<table:table-cell table:number-columns-repeated="2"/>'
    rows = cell("question") + cell("answer"), cell("?") + cell("3,10", '"float" office:value="3.1"')
    table = f'<table:table-row table:number-rows-repeated="3">{gap}</table:table-row>' + "".join(
        f"<table:table-row>{gap}{row}</table:table-row>" for row in rows
    )
    with zipfile.ZipFile(file := tmp_path / "quiz.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {names}><office:body><office:spreadsheet>"
            f'<table:table table:name="Quiz">{table}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    assert answers(file) == [("3,10",)]


def test_pictures_are_shrunk_and_come_only_from_the_sheets_folder(tmp_path, save):
    (folder := tmp_path / "quiz").mkdir()
    Image.effect_noise((1200, 600), 90).save(folder / "gran.jpg")
    Image.new("RGB", (9, 9)).save(tmp_path / "private.png")
    (folder / "words.png").write_text("not a picture")
    named = "gran.jpg", "🍕", "../private.png", tmp_path / "private.png", "words.png"
    rows = "".join(f"Who is {n}?,Gran,{name}\n" for n, name in enumerate(named))
    sheet, _, warnings = read_sheet(save("question,answer,picture\n" + rows, "quiz/quiz.csv"))
    assert [question.picture for question in sheet.questions] == ["picture 1", "🍕", *[""] * 3]
    assert ["outside" in warning.words for warning in warnings] == [True, True, False]
    assert len(sheet.pictures["picture 1"]) <= PACKED_BYTES
    assert picture_of("picture 1", sheet.pictures, (400, 400)).paint(1).size == (400, 200)


@pytest.mark.skipif(sys.platform == "win32", reason="a symbolic link needs a privilege there")
def test_a_link_does_not_lead_out_of_the_sheets_folder(tmp_path, save):
    (folder := tmp_path / "quiz").mkdir()
    Image.new("RGB", (9, 9)).save(tmp_path / "private.png")
    (folder / "link.png").symlink_to(tmp_path / "private.png")
    file = save("question,answer,picture\nWho?,Gran,link.png\n", "quiz/quiz.csv")
    sheet, _, (warning,) = read_sheet(file)
    assert not sheet.pictures and "outside" in warning.words


def test_the_limit_on_questions(save):
    rows = "question,answer\n" + "".join(f"{n}?,{n}\n" for n in range(5000))
    assert len(answers(save(rows))) == 5000
    assert "5,000 questions" in read_sheet(save(rows + "More?,No")).errors[0].words


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("question,answer\nWhere?,Rome", "questions"),
        ("Name:,\nquestion,answer\nWhere?,Rome", "questions"),
        ("name,question,answer\nZoo,Where?,Rome", "places"),
        ("name\nQuestion\nZoo", "places"),
    ],
)
def test_check_tells_questions_from_a_deck(save, tmp_path, capsys, text, kind):
    check(save(text), tmp_path, as_json=True)
    assert list(json.loads(capsys.readouterr().out)) == [kind]


@pytest.mark.parametrize("heading", ["question", "answer"])
def test_check_names_a_missing_column(save, tmp_path, heading):
    with pytest.raises(UserError, match=f'no column is headed "{heading}"'):
        check(
            save("question,answer\nWhere?,Rome".replace(heading, "text")), tmp_path, as_json=False
        )


def test_the_sheet_to_copy_is_faultless_and_played_whole():
    sheet, errors, warnings = read_file(shipped("assets") / "questions" / "example.csv")
    assert not (errors or warnings)
    assert dealt(sheet, 1, 2) == (sheet.questions, ())


def test_the_built_in_questions():
    sheet, errors, warnings = read_file(file_named(BUILT_IN))
    assert not (errors or warnings)
    assert all(len(it.choices) == 4 and picture_file(it.picture) for it in sheet.questions)
    places = Counter(it.choices.index(*it.answers) for it in sheet.questions)
    assert list(places.values()) == [25] * 4
    asked, spare = dealt(sheet, 1, 10)
    assert (len(asked), len({*asked, *spare})) == (10, 100)
    assert dealt(sheet, 1, 10)[0] == asked != dealt(sheet, 2, 10)[0]
