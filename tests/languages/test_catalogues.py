from xml.etree import ElementTree

import pytest

from game.config.language import _, ngettext, using
from game.content.catalogues import compiled
from game.content.files import title_of
from game.content.languages import COMPILED, MESSAGES, Languages, in_table_language, text_of
from game.content.shipped import shipped
from game.launch.language_check import TEMPLATE, check_language
from game.linkcity import titles
from game.linkcity.decks import find_decks, read_deck
from game.linkcity.maps import load_map
from game.quiz.questions.files import BUILT_IN, check_sheet
from tools.messages import write_template

CODES = ["de", "es", "fr"]


def test_the_template_has_the_codes_messages(tmp_path):
    """If not, run `python -m tools.messages`, and translate what it adds."""
    write_template(fresh := tmp_path / "fresh.pot")
    assert fresh.read_text("utf-8") == TEMPLATE.read_text("utf-8")


@pytest.mark.parametrize("code", CODES)
def test_no_message_or_file_is_missing_and_no_placeholder_is_wrong(code):
    assert check_language(Languages().folders[code]).warnings == ()


@pytest.mark.parametrize("code", CODES)
def test_what_the_game_reads_is_compiled_from_the_catalogue(code):
    """If not, run `python -m tools.messages`."""
    folder = Languages().folders[code]
    assert (folder / COMPILED).read_bytes() == compiled(text_of(folder / MESSAGES))


def test_every_name_in_a_built_in_level_or_deck_is_a_message(tmp_path):
    levels = list(shipped("levels").glob("*.tmx"))
    marks = (mark.get("name") for file in levels for mark in ElementTree.parse(file).iter("object"))
    names = {*marks, *(load_map(file).level.title for file in levels)}
    assert (names - {None}) | set(map(title_of, find_decks(tmp_path))) == titles.BUILT_IN


@pytest.mark.parametrize("code", CODES)
def test_a_deck_differs_from_the_english_in_its_names_alone(code):
    for file in (shipped("assets") / "decks").glob("*.csv"):
        with using(Languages().catalogue(code)):
            deck = read_deck(in_table_language(file))
        english = read_deck(file)
        assert deck.warnings == ()
        assert deck.places != english.places
        assert [(p.icon, p.tags) for p in deck.places] == [(p.icon, p.tags) for p in english.places]


@pytest.mark.parametrize("code", CODES)
def test_the_built_in_questions_are_all_there(code):
    english = check_sheet(BUILT_IN).sheet
    with using(Languages().catalogue(code)):
        report = check_sheet(BUILT_IN)
    assert report.warnings == ()
    assert report.sheet.is_built_in
    assert len(report.sheet.questions) == len(english.questions)
    assert {it.text for it in report.sheet.questions}.isdisjoint(
        it.text for it in english.questions
    )


@pytest.mark.parametrize(
    ("code", "many", "half"),
    [("en", "1,200", "1.5"), ("de", "1.200", "1,5"), ("fr", "1\xa0200", "1,5")],
)
def test_numbers_are_written_the_languages_way(code, many, half):
    with using(Languages().catalogue(code)):
        assert many in ngettext("{n:,} tree", "{n:,} trees", 1200)
        assert half in _("{n:g} s", n=1.5)


def test_a_translation_may_ask_for_a_capital():
    with using(Languages().catalogue("de")):
        assert _("What goes with “{word}”?", word="hund") == "Was passt zu „Hund“?"
