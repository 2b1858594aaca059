import os
import sys
from threading import Event

import pygame
import pytest

from game.drops import checking
from tools.crowd import Crowd
from tools.virtual import drop_on_the_window

QUIZ = "question,answer\nWho?,Gran\n"


def chosen(sofa, key):
    return os.path.basename(sofa.room.preferences.settings.file(key))  # noqa: PTH119


def test_a_deck_dropped_on_the_title_is_played_after_its_original_is_gone(sit_down, save):
    sofa = sit_down()
    host = sofa.pad()
    sofa.drop(deck := save("our-street.csv", "name\nGran’s Shed\n"))
    assert sofa.reads("Added, and chosen for Link City")
    assert sofa.reads("Our Street: a deck of 1 place, ready to play.")
    deck.unlink()
    host.tap()
    host.join()
    sofa.pad().join()
    sofa.start()
    assert sofa.scene.name == "city"
    assert "Gran’s Shed" in str(sofa.match.plan.pieces)
    assert chosen(sit_down(), "places") == "our-street.csv"


def test_of_several_files_the_first_of_each_kind_is_chosen_and_the_rest_offered(sit_down, save):
    sofa = sit_down("--game", "linkity")
    host = sofa.pad().join()
    sofa.drop(save("one.csv"), save("two.csv"), save("tax.pdf"), save("quiz.csv", QUIZ))
    assert (chosen(sofa, "places"), chosen(sofa, "questions")) == ("one.csv", "quiz.csv")
    host.tap("down")
    assert sofa.reads("Added. Choose it to use it in Link City")
    host.tap("a", "down")
    assert chosen(sofa, "places") == "two.csv"
    assert sofa.reads("Not added It is not a level")
    sofa.choose(host, "Play Quiz buzzers")
    assert (sofa.scene.name, sofa.room.preferences.settings.game) == ("lobby", "buzzers")
    assert list(sofa.room.seats) == [host.seat]


def test_a_picture_dropped_along_with_its_sheet_is_not_refused(sit_down, save, desk):
    sofa = sit_down()
    pygame.image.save(pygame.Surface((8, 8)), desk / "gran.png")
    sofa.drop(desk / "gran.png", save("quiz.csv", "question,answer,picture\nWho?,Gran,gran.png\n"))
    assert sofa.reads("Added, and chosen")
    assert not sofa.reads("gran.png")


def test_warnings_and_bad_rows_are_shown_and_no_answer_is(sit_down, save):
    sofa = sit_down()
    sofa.drop(save("twice.csv", "name\nZoo\nZoo\n"))
    assert sofa.reads('Line 3: "Zoo" is also on line 2')
    sofa.drop(save("quiz.csv", "question,answer,choice 1,choice 2\nWhere?,Pariss,Paris,Rome\n"))
    assert sofa.reads("Line 2: the answer is not")
    assert not sofa.reads("Paris")


def test_a_picker_gives_way_to_a_file_that_is_chosen_and_not_to_one_refused(sit_down, save):
    sofa = sit_down("--game", "buzzers")
    host = sofa.pad().join()
    host.tap(*["down"] * 5, "a")
    sofa.drop(save("tax.pdf"))
    host.tap("b")
    assert sofa.scene.name == "sheets"
    sofa.drop(save("family.csv", QUIZ))
    host.tap("b")
    assert sofa.scene.name == "lobby"
    host.tap()
    assert sofa.scene.menu.item.label == "Family"


def test_the_lobby_does_not_start_behind_the_news_and_a_phone_can_close_it(sit_down, save):
    sofa = sit_down("--game", "city")
    phone = sofa.phone().join("Ann")
    sofa.pad().join().tap()
    sofa.drop(save("one.csv"))
    sofa.wait(5)
    phone.tap("Done")
    assert sofa.scene.name == "lobby"


def test_the_loop_goes_on_during_a_slow_check_whose_news_comes_later(sit_down, save, monkeypatch):
    sofa, is_let_go, take_in = sit_down(), Event(), checking.take_in
    host = sofa.pad()
    monkeypatch.setattr(checking, "take_in", lambda *it: is_let_go.wait(30) and take_in(*it))
    drop_on_the_window(save("one.csv"))
    sofa.wait(0.1)
    assert sofa.reads("Checking…")
    host.tap("b")
    assert sofa.scene.name == "title"
    is_let_go.set()
    sofa.wait_for(lambda: sofa.scene.name == "dropped", most_s=10_000)
    assert chosen(sofa, "places") == "one.csv"


def test_a_drop_in_a_match_waits_for_the_lobby(sit_down, save, kept):
    sofa = sit_down("--game", "city")
    host, _ = sofa.seat_pads(2)
    sofa.start()
    Crowd(sofa).reach("secret")
    scene, game, settings = sofa.scene, sofa.game, sofa.room.preferences.settings
    sofa.drop(save("one.csv"))
    assert not sofa.reads("Dropped")
    assert (sofa.scene, sofa.game, sofa.room.preferences.settings) == (scene, game, settings)
    host.tap("start")
    assert sofa.reads("Dropped files will be added")
    assert kept() == []
    sofa.app.evening.show_lobby()
    sofa.wait(0.05)
    sofa.wait_for_checks()
    assert chosen(sofa, "places") == "one.csv"


@pytest.mark.parametrize("command", ["kiosk", "demo", "controllers"])
def test_only_home_takes_drops(sit_down, save, kept, command):
    sofa = sit_down(command)
    scene, before = sofa.scene, kept()
    sofa.drop(save("one.csv"))
    assert (sofa.scene, kept(), list(sofa.room.notices)) == (scene, before, [])


def test_a_replay_ignores_drops(sit_down, save, kept):
    sofa = sit_down("--game", "city")
    sofa.seat_pads(2)
    sofa.start()
    Crowd(sofa).reach("secret")
    sofa = sit_down("replay")
    sofa.drop(save("one.csv"))
    assert kept() == []
    assert not sofa.reads("Dropped")


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a name is always Unicode")
def test_a_name_or_a_text_that_is_not_utf_8_loses_no_press(sit_down, save, kept):
    sofa = sit_down()
    host = sofa.pad()
    host.down()
    drop_on_the_window(b"caf\xe9")
    sofa.drop(save(os.fsdecode(b"caf\xe9.csv")))
    assert sofa.room.stack.bottom.name == "lobby"
    assert sofa.reads("Café: a deck")
    assert kept() == ["decks", "decks/café.csv"]


def test_the_options_open_the_folder_and_the_game_makes_way_until_it_is_left(sit_down, save, data):
    sofa = sit_down()
    host = sofa.pad()
    sofa.choose(host, "Options")
    sofa.choose(host, "Open the folder")
    assert sofa.desktop.shown == [data]
    assert str(data) in "".join(sofa.words())
    sofa.drop(save("one.csv"))
    host.tap("b")
    assert sofa.desktop.is_uncovered
    host.tap("b")
    assert not sofa.desktop.is_uncovered


def test_a_match_offers_no_folder(sit_down):
    sofa = sit_down("--game", "city")
    host, _ = sofa.seat_pads(2)
    sofa.start()
    host.tap("start")
    sofa.choose(host, "Options")
    assert not sofa.reads("Open the folder")
