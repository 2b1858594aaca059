"""Scores, initials and boards, in a kiosk and at home."""

import time
from datetime import datetime

import pytest

from game.screens.records.score_words import signed_by
from game.storage.regulars import read_regulars
from game.storage.scores import day_of, read_boards
from tools.crowd import Crowd
from tools.naming import find_name_item

CITY = ('games = "city"', "city_rounds = 1")


def stored(sofa, event=1):
    boards = sofa.app.database.read(lambda db: read_boards(db, event, time.time())).result()
    return [score for rows in boards.values() for score in rows]


def reach_initials(sofa, players):
    for player in players:
        player.join()
    sofa.start()
    Crowd(sofa).play_until(lambda: sofa.scene.name == "initials")


def test_linkity_scores_cards_shed_and_cards_left_to_rivals(open_kiosk):
    sofa = open_kiosk("rounds = 1", "hand_size = 3")
    sofa.seat_pads(3)
    sofa.start()
    Crowd(sofa, mischief=0).finish()
    (result,) = sofa.trace("result")
    best = stored(sofa)[0]
    assert best.points == 300 + 50 * sum(result["chips"])
    assert (best.board, best.bugs) == ("Linkity: 1 round", str(result["winners"][0]))


def test_rude_initials_are_refused_and_keys_type(open_kiosk):
    sofa = open_kiosk(*CITY)
    reach_initials(sofa, [sofa.keys(0), sofa.keys(1)])
    sofa.type("ass")
    assert sofa.reads("Not those!")
    sofa.type("qam")
    assert [score.initials for score in stored(sofa)] == ["QAM"]


def test_one_button_picks_a_row_and_then_a_letter(open_kiosk):
    sofa = open_kiosk(*CITY)
    player, other = sofa.big_buttons(2)
    reach_initials(sofa, [player, other])
    (entry,) = sofa.scene.entries
    for letter in "ZUG":
        for _ in range(2):
            sofa.wait_for(lambda letter=letter: ord(letter) - ord("A") in entry.lit)
            player.tap()
    assert [score.initials for score in stored(sofa)] == ["ZUG"]


@pytest.mark.parametrize(("presses", "initials"), [("", ""), ("a right a", "AB"), ("a b", "")])
def test_initials_have_a_time_limit_and_the_score_stays(open_kiosk, presses, initials):
    sofa = open_kiosk(*CITY)
    pad = sofa.pad()
    reach_initials(sofa, [pad, sofa.pad()])
    for button in presses.split():
        pad.tap(button)
    sofa.wait(30.1)
    assert sofa.scene.name == "board"
    assert [score.initials for score in stored(sofa)] == [initials]


def test_a_day_runs_to_four_in_the_morning():
    moments = (datetime(2026, 5, 1, 23), datetime(2026, 5, 2, 3, 59), datetime(2026, 5, 2, 4, 1))
    days = [day_of(1, moment.timestamp()) for moment in moments]
    assert days == ["2026-05-01", "2026-05-01", "2026-05-02"]


def test_a_regular_signs_in_at_home_and_has_a_record(sit_down):
    sofa = sit_down("--game", "linkity", rounds=1, hand_size=2)
    pads = sofa.seat_pads(3)
    find_name_item(sofa, pads[1])
    pads[1].tap("a", "right", "a", "right", "a", "a", "start")
    sofa.wait(1)
    assert sofa.reads("Bcc")
    sofa.start()
    Crowd(sofa).finish()
    won = int(1 in sofa.trace("result")[0]["winners"])

    sofa = sit_down()
    (regular,) = sofa.app.database.read(read_regulars).result()
    assert (regular.name, regular.played, regular.won) == ("Bcc", 1, won)
    assert stored(sofa, event=1) == []
    pad = sofa.pad()
    pad.tap("down", "down", "a")
    sofa.app.database.catch_up()
    assert sofa.reads("The regulars")
    pad.tap("a")
    assert sofa.reads("Linkity: 1 round")
    pad.tap("b", "up", "up", "a")
    sofa.app.database.catch_up()
    find_name_item(sofa, pad)
    pad.tap("right")
    assert [(seat.regular, seat.bug) for seat in sofa.room.seats] == [("Bcc", 1)]


def test_a_named_table_is_not_asked_for_initials(open_kiosk):
    sofa = open_kiosk(*CITY)
    for pad, name in zip(sofa.seat_pads(2), ("Mum", "Zoë"), strict=True):
        sofa.room.seats.rename(pad.seat, name)
    watcher = sofa.phone().join("Gran", "Just watch")
    sofa.start()
    Crowd(sofa).play_until(lambda: sofa.scene.name == "board")
    sofa.wait(1)
    assert "initials" not in [line["name"] for line in sofa.trace("scene")]
    assert {"Mum", "Zoë"} <= set(sofa.words())
    assert watcher.reads("1. Mum, Zoë")
    assert sofa.app.database.read(read_regulars).result() == []


def test_the_unnamed_of_a_team_sign_beside_the_named(open_kiosk):
    sofa = open_kiosk(*CITY)
    mum, other = sofa.seat_pads(2)
    sofa.room.seats.rename(mum.seat, "Mum")
    reach_initials(sofa, [])
    mum.tap("right", "a")
    other.tap("a", "a", "a")
    sofa.wait(2)
    assert {"Mum", "AAA"} <= set(sofa.words())
    assert [signed_by(score) for score in stored(sofa)] == ["Mum, AAA"]


def test_a_phone_reads_the_score_that_it_signs_in_its_own_language(open_kiosk):
    sofa = open_kiosk(*CITY)
    reach_initials(sofa, [pad := sofa.pad(), sofa.pad()])
    phone = sofa.phone().join("Gran", "Just watch")
    phone.catalogue = sofa.room.languages.catalogue("fr")
    phone.connect()
    sofa.room.seats.hand_over(pad.seat, sofa.room.phones.by_id[phone.id].controller)
    sofa.wait(0.2)
    assert phone.reads("arbre") and sofa.reads("tree")


def test_a_phone_on_an_unnamed_seat_signs_with_its_own_keyboard(open_kiosk):
    sofa = open_kiosk(*CITY)
    reach_initials(sofa, [pad := sofa.pad(), sofa.pad()])
    phone = sofa.phone().join("Gran", "Just watch")
    sofa.room.seats.hand_over(pad.seat, sofa.room.phones.by_id[phone.id].controller)
    sofa.wait(0.2)
    for refused in "ass", "<b>", "long":
        phone.tap("Sign", refused)
        assert phone.reads("Not those!")
    phone.tap(phone.primary, "jo")
    sofa.wait(1)
    assert (sofa.scene.name, [score.initials for score in stored(sofa)]) == ("board", ["JO"])
