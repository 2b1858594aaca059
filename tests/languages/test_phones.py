"""A table in the pseudo-language shows up any of its words on a phone, and the other way round."""

import re
import time
from gettext import NullTranslations

import pytest

from game.config.language import using
from game.content.languages import Languages
from game.linkcity import practice, titles
from game.linkity import drills
from game.ui.theme import BUGS
from tools.crowd import Crowd
from tools.gallery.untranslated import lines_in
from tools.phones import parts_of
from tools.pseudo_language import PseudoLanguage, unaccented

PLACES = practice.SCHOOL, practice.BEACH, practice.FACTORY, practice.TOY_SHOP, practice.POOL
# These are the table's, whoever reads them.
NAMES = (*titles.BUILT_IN, *(it.name for it in (*BUGS, *PLACES)), drills.LINK, drills.STRANGER)
GAMES = {
    "party": ("--game", "party", "--bots", "1"),
    "quiz": ("--game", "buzzers", "--questions", "built-in"),
}


def phone_reading(sofa, catalogue):
    phone = sofa.phone()
    phone.catalogue = catalogue
    phone.connect()
    phone.screens.clear()
    return phone


def play(sit_down, game, catalogue, each_moment=lambda sofa: None):
    house = {"rounds": 1, "hand_size": 3, "city_rounds": 2, "quiz_questions": 5}
    house |= {"words": "picked", "round_s": 30}
    sofa = sit_down(*GAMES[game], offers_practice=True, **house)
    phones = [phone_reading(sofa, catalogue) for _ in range(3)]
    for phone, name in zip(phones, ("Mum", "Dad"), strict=False):
        phone.tap(phone.primary, "")
        phone.tap(phone.primary, name)
    phones[2].tap(next(n for n, it in phones[2].controls.items() if it["id"] == "watch"), "Nan")
    sofa.start()
    for _ in range(100):
        if sofa.app.evening.match:
            break
        each_moment(sofa)
        if sofa.scene.name != "practice":
            phones[0].tap(phones[0].primary)
        sofa.wait(3)
    crowd = Crowd(sofa, mischief=0.3)
    crowd.play_until(lambda: each_moment(sofa) or sofa.match.is_on_last_screen, 400)
    return phones


def accented(texts):
    found = {word for text in texts for word in re.findall(r"\w+", text)}
    return {word for word in found if unaccented(word) != word}


@pytest.mark.parametrize("game", GAMES)
def test_a_phone_reads_everything_in_its_own_language_but_the_tables_names(sit_down, game):
    with using(PseudoLanguage()):
        phones = play(sit_down, game, NullTranslations())
    parts = (part for phone in phones for screen in phone.screens for part in parts_of(screen))
    texts = {it for part in parts for it in part.values() if isinstance(it, str)}
    names = accented(PseudoLanguage().gettext(name) for name in NAMES)
    assert len(texts) > 50
    assert {word.lower() for word in accented(texts)} - {name.lower() for name in names} == set()


@pytest.mark.parametrize("game", GAMES)
def test_a_phones_language_never_reaches_the_tv(sit_down, game):
    lines = set()

    def look(sofa):
        lines.update(line for sprite in sofa.glance() for line in lines_in(sprite.picture))

    phones = play(sit_down, game, PseudoLanguage(), look)
    assert accented([phones[0].screen["page"]["headline"]])
    assert len(lines) > 30
    assert accented(lines) == set()


def test_a_french_phone_at_a_german_table_has_german_places(sit_down):
    sofa = sit_down("--language", "de", "--game", "city", "--bots", "1")
    phone = phone_reading(sofa, Languages().catalogue("fr"))
    assert phone.screen["language"] == "fr"
    phone.tap(phone.primary, "Léa")
    assert phone.reads("Prêt")
    sofa.start()
    Crowd(sofa).reach("guess")
    assert any("Rathaus" in str(screen) for screen in phone.screens)


@pytest.mark.parametrize(
    ("game", "item", "words"), [("city", "Ville", "6 manches"), ("buzzers", "Questions", "écran")]
)
def test_a_pickers_cards_are_read_in_the_phones_language(sit_down, game, item, words):
    sofa = sit_down("--language", "de", "--game", game)
    phone = phone_reading(sofa, Languages().catalogue("fr"))
    phone.tap(phone.primary, "Léa")
    phone.tap(next(name for name in phone.controls if name.startswith(item)))
    sofa.wait_for(lambda: time.sleep(0.002) or phone.reads(words))


def test_a_phone_picks_among_the_bugs_by_the_tables_names_for_them(sit_down):
    def bugs():
        radios = next(part for part in parts_of(phone.screen) if part.get("id") == "bug")
        return [option["label"] for option in radios["options"]]

    sofa = sit_down("--game", "city")
    phone = phone_reading(sofa, Languages().catalogue("fr"))
    assert bugs() == [bug.name for bug in BUGS]
    phone.tap(phone.primary, "Léa")
    assert bugs() == [bug.name for bug in BUGS]
