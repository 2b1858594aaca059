import pygame
import pytest

from game.cli import main
from game.config import language
from game.content import languages
from game.content.languages import Languages
from game.core.errors import UserError
from game.kiosk.config import read_config
from tools.crowd import Crowd


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "en_GB.UTF-8", "LC_ALL": "fr_CA"}, "fr"),
        ({"LANG": "de_DE.UTF-8", "LANGUAGE": "ca:es:en"}, "es"),
        ({"LANG": "ja_JP.UTF-8"}, "en"),
        ({"LANG": "de_DE.UTF-8", "LC_ALL": "C"}, "en"),
        ({}, "fr"),
    ],
)
def test_the_systems_language_is_the_default(monkeypatch, variables, code):
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: [{"language": "fr"}])
    for name in languages.VARIABLES:
        monkeypatch.setenv(name, variables.get(name, ""))
    assert Languages().of_the_system == code


def test_the_title_opens_in_the_systems_language(sit_down, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "es")
    assert {"Jugar", "🌍 Español"} <= set(sit_down().words())


def test_the_globe_changes_it_at_once_and_it_is_remembered(sit_down):
    sofa = sit_down()
    sofa.choose(pad := sofa.pad(), "🌍 English")
    assert {"Spielen", "🌍 Deutsch"} <= set(sofa.words())
    pad.tap("left", "left")
    assert "Jouer" in sofa.words()
    assert "Jouer" in sit_down().words()


def test_the_flag_overrules_the_saved_language_and_is_not_kept(sit_down):
    sofa = sit_down()
    sofa.choose(sofa.pad(), "🌍 English")
    assert "Jugar" in sit_down("--language", "ES").words()
    assert "Spielen" in sit_down().words()


def test_a_language_that_is_not_there_is_refused_by_name(tmp_path, capsys):
    assert main(["demo", "--language", "tlh", "--data-dir", str(tmp_path)]) == 2
    assert "no language “tlh”. Try en, de, es, fr." in capsys.readouterr().err


def test_only_the_language_in_use_is_read(sit_down):
    languages.catalogue_in.cache.clear()
    sofa = sit_down("--language", "fr", "--game", "party", "--bots", "3")
    sofa.start()
    assert [folder.name for (folder,) in languages.catalogue_in.cache] == ["fr"]


def test_a_city_is_dealt_in_the_language_chosen_since_the_last_one(sit_down):
    sofa = sit_down("--game", "city", "--bots", "2")
    sofa.wait(0.5)
    sofa.room.preferences.change(language="de")
    sofa.start()
    stacks = sofa.match.play.pieces.stacks
    assert "Schule" in {place.name for place in stacks.places}
    assert "Karussell" in {place.name for place in stacks.bonuses}
    assert sofa.game.city.tiles[0].place.name == "Rathaus"


@pytest.fixture
def kiosk(sit_down, tmp_path):
    (config := tmp_path / "event.toml").write_text('language = "fr"\ngames = ["linkity"]')
    return lambda: sit_down("kiosk", "--config", str(config))


def test_a_group_changes_a_kiosks_language_for_its_own_visit(kiosk):
    sofa = kiosk()
    pad = sofa.pad().join()
    assert sofa.reads("Français")
    pad.tap("up", "up", "up", "right", "right")
    assert sofa.reads("Deutsch")
    sofa.start()
    assert sofa.match.plan.language == "de"
    sofa.wait_for(lambda: sofa.scene.name == "attract", 300)
    assert language.code() == "fr"
    kiosk()
    assert language.code() == "fr"


def test_a_kiosk_that_comes_back_keeps_the_groups_language(kiosk):
    sofa = kiosk()
    sofa.pad().join().tap("up", "up", "up", "left")
    sofa.start()
    Crowd(sofa).reach("race")
    assert kiosk().match
    assert language.code() == "es"


def test_a_config_names_the_languages_that_there_are(tmp_path):
    (config := tmp_path / "event.toml").write_text('language = "German"')
    with pytest.raises(UserError, match=r"language: .*German.* de, es"):
        read_config(config, tmp_path)
