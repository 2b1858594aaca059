"""From a file to a match: the lobby, the command line and a kiosk's config."""

import time

import pytest
from PIL import Image

from game.content.languages import Languages
from game.core.errors import UserError
from game.kiosk.config import read_config
from game.quiz.questions.picker import SheetPicker

GOOD = "question,answer,choice 1,choice 2,picture\nWho?,Gran,Gran,Dad,gran.png\n"
BAD = "question,answer,choice 1,choice 2\nWhere?,Lima,Rome,Bern\n"


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "data" / "questions").mkdir(parents=True)
    (folder / "bad.csv").write_text(BAD)
    (folder / "good.csv").write_text(GOOD)
    Image.new("RGB", (8, 8), "red").save(folder / "gran.png")
    return folder


def until(sofa, is_so):
    """Files are read in real time."""
    for _ in range(2000):
        if is_so():
            return
        time.sleep(0.01)
        sofa.wait(0.01)
    pytest.fail("it never happened")


def packed(sofa):
    return sofa.match.plan.pieces["buzzers"]


def test_a_pad_is_shown_a_bad_row_and_picks_another_sheet(sit_down, folder):
    sofa = sit_down("--game", "buzzers")
    host, _ = sofa.seat_pads(2)
    assert sofa.reads("Buzzers only")
    host.tap(*["down"] * 5, "a", "down", "down", "a")
    until(sofa, lambda: sofa.reads("Line 2: "))
    assert isinstance(sofa.scene, SheetPicker) and not sofa.reads("Lima")
    host.tap("down", "a")
    until(sofa, lambda: sofa.scene.name == "lobby")
    sofa.start()
    assert packed(sofa).title == "Good"


def test_a_phone_picks_the_built_in_questions(sit_down, folder):
    sofa = sit_down("--game", "buzzers", "--phones")
    ann, _ = (sofa.phone().join(name) for name in ("Ann", "Bob"))
    for name in "Questions: Buzzers only", "Bad":
        ann.tap(name)
    until(sofa, lambda: ann.reads("Line 2: "))
    for name in "Family mix", "Choose":
        ann.tap(name)
    until(sofa, lambda: ann.reads("How many"))
    ann.tap("How many: next")
    ann.tap("Start")
    assert packed(sofa).is_built_in and sofa.match.plan.house.quiz_questions == 15


def test_a_phone_reads_a_sheets_facts_in_its_own_language(sit_down, folder):
    sofa = sit_down("--game", "buzzers", "--phones")
    ann = sofa.phone().join("Ann")
    for name in "Questions: Buzzers only", "Good":
        ann.tap(name)
    until(sofa, lambda: ann.reads("1 with choices · 1 picture"))
    ann.catalogue = Languages(None).catalogue("de")
    ann.connect()
    sofa.wait(1)
    assert ann.reads("1 mit Auswahl · 1 Bild") and sofa.reads("1 with choices")


def test_a_match_keeps_its_questions_and_pictures_when_the_files_are_gone(sit_down, folder):
    sofa = sit_down("--game", "buzzers", "--questions", "good.csv")
    sofa.seat_pads(2)
    sofa.start()
    sheet = packed(sofa)
    assert sheet.pictures
    for file in folder.iterdir():
        file.unlink()
    assert packed(sit_down("replay")) == sheet


def test_a_kiosks_config_names_its_sheet(folder):
    def files(name):
        (config := folder / "event.toml").write_text(f'questions = "{name}"')
        return read_config(config, folder.parent).files

    assert files("good.csv") == {"questions": str(folder / "good.csv")}
    assert files("built-in") == {"questions": "built-in"}
    with pytest.raises(UserError, match=r"questions: .*Line 2: "):
        files("bad.csv")
