"""Under the pseudo-language, only what came from a level or a deck is still plain English."""

from concurrent.futures import ThreadPoolExecutor
from gettext import NullTranslations
from pathlib import Path

import pytest

from game.config.language import using
from game.config.message import translated
from game.content.loader import Loader
from game.core.errors import UserError
from game.linkcity.catalogue import level_entry
from game.linkcity.checkup import check_deck, check_level
from game.linkcity.decks import built_in_places
from game.linkcity.places import CITY_HALL
from game.linkcity.practice import drills
from game.table.practice import Practice
from tests.linkcity.couch import Couch, open_picker, wait_for_files
from tests.linkcity.small_map import objects, setting, write_map
from tools.pseudo_language import PseudoLanguage, plain_words

TITLES = "Classic Autumn Break Firefly Lake Mountain Valley Palm Island River Town"
DECKS = "Standard Fairy Tale Moon Base"
PLACES = " ".join(place.name for place in (CITY_HALL, *built_in_places()))
NAMES = set(plain_words(f"{TITLES} {DECKS} {PLACES}"))


@pytest.fixture(autouse=True)
def pseudo_language():
    with using(PseudoLanguage()):
        yield


def english(*lines):
    return {word for line in lines for word in plain_words(line)} - NAMES


@pytest.mark.parametrize(
    ("devices", "bots", "secret"),
    [("pads", 0, "blind"), ("buttons", 0, "curtain"), ("pads", 2, "auto")],
)
def test_a_match(sit_down, devices, bots, secret):
    sofa = sit_down("--game", "city", "--bots", str(bots), city_rounds=2, secret=secret)
    table, lines = Couch(sofa, 1 if bots else 2, devices), set()
    while not sofa.game.is_over:
        lines.update(sofa.words())
        table.crowd.act()
    for _ in range(8):
        sofa.wait(1)
        lines.update(sofa.words())
    assert len(lines) > 30
    assert english(*lines) == set()


def test_the_bonus_tile(sit_down):
    table = Couch(sit_down("--game", "city"), 2).reach_bonus()
    placing = table.sofa.words()
    table.mayor.tap()
    assert english(*placing, *table.sofa.words()) == set()


def test_the_practice(sit_down):
    sofa = sit_down("--game", "city")
    sofa.pad().join()
    sofa.big_buttons(1)[0].join()
    for drill in drills(sofa.room):
        sofa.room.stack.push(Practice(sofa.room, [drill], sofa.room.stack.pop))
        assert english(*sofa.words()) == set()


def test_the_picker(sit_down):
    sofa = sit_down("--game", "city")
    player = sofa.pad().join()
    open_picker(sofa)
    for _ in "levels", "decks":
        wait_for_files(sofa)
        assert english(*sofa.words()) == set()
        player.tap()


def test_what_is_said_of_files(tmp_path):
    deck = tmp_path / "standard.csv"
    deck.write_text("name,icon\nSchool,xx\nSchool,?\n,☕\nBank,☕,zz\n", "utf-8")
    assert len(check_deck(deck).warnings) == 5
    assert english(check_deck(deck).summary()) == set()
    level = write_map(tmp_path, more=setting("title", "Classic"))
    assert english(check_level(level).summary()) <= {"Mill"}
    level = write_map(tmp_path, places=objects()).rename(tmp_path / "Classic.tmx")
    with pytest.raises(UserError):
        check_level(level)
    entry = level_entry(level, (40, 30))
    assert english(translated(entry.facts), entry.trouble) == set()


@pytest.mark.parametrize(("warnings", "reads"), [((), 1), (("odd",), 2)])
def test_a_new_language_reads_a_file_again_only_if_it_has_words(tmp_path, warnings, reads):
    files = []
    with ThreadPoolExecutor(1) as worker:
        loader = Loader(worker, Path, lambda it: files.append(it) or warnings, tmp_path, bool)
        loader.take("")
        with using(NullTranslations()):
            loader.take("")
    assert files == [tmp_path] * reads
