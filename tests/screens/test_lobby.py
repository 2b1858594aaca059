import pygame
import pytest
from msgspec.structs import replace

from game.controls.presses import Button, Kind
from game.controls.wiring import Part, Wiring
from game.ui.art.badges import ROBOT
from game.ui.art.marks import cap
from tools.gallery.proofreading import proofread


@pytest.fixture
def sofa(sit_down):
    return sit_down("--game", "linkity")


def bugs(sofa):
    return [seat.bug for seat in sofa.room.seats]


def test_people_join_pick_a_free_bug_and_leave(sofa):
    ant, bee = sofa.seat_pads(2)
    ant.tap("right")
    assert bugs(sofa) == [2, 1]
    bee.tap("b")
    comings = [(line["event"], line["seat"]) for line in sofa.trace() if "seat" in line]
    assert comings == [("joined", 0), ("joined", 1), ("left", 1)]


def test_a_ninth_is_turned_away(sofa):
    sofa.seat_pads(8)
    sofa.pad().tap()
    assert len(sofa.room.seats) == 8


def test_the_ring_is_reordered_to_match_the_sofa(sofa):
    ant, bee, snail = sofa.seat_pads(3)
    snail.tap("down", "left")
    sofa.start()
    assert sofa.game.seats == (ant.seat.id, snail.seat.id, bee.seat.id)
    snail.tap()
    assert sofa.trace("race")[-1]["winners"] == [1]


def test_a_child_is_dealt_fewer_cards_and_an_adult_more(sofa):
    child, adult, _ = sofa.seat_pads(3)
    child.tap("down", "down", "left", "left")
    adult.tap("down", "down", "right")
    sofa.start()
    assert [len(hand) for hand in sofa.trace("phase")[-1]["hands"]] == [5, 8, 7]


def test_two_players_are_told_what_they_can_play(sofa):
    sofa.seat_pads(2)
    sofa.start()
    assert sofa.scene.name == "lobby"
    assert sofa.reads("Linkity needs 1 more")
    assert sofa.reads("Link City")


def test_the_lobby_invites_one_set_of_keys_at_a_time_and_shows_it_once_it_has_joined(sofa):
    sets = (
        ("Space", "Arrows", "\\", "Backspace"),
        ("Q", "W A S D", "4", "Z"),
        ("M", "I J K L", "0", "U"),
        ("V", "T F G H", "7", "R"),
        ("Num 0", "Num 8 4 5 6", "Num -", "Num 7"),
    )
    for number, (buzz, moves, challenge, back) in enumerate(sets):
        assert sofa.words().count("to join") == 1
        assert cap(buzz) in [sprite.picture for sprite in sofa.app.window.sprites]
        assert not sofa.reads(f"{moves} move")
        sofa.keys(number).join()
        assert sofa.reads(f"{buzz} buzz  ·  {moves} move {challenge} challenge  ·  {back} back")
    assert len(sofa.room.seats) == 5


def test_from_launch_to_the_first_card_nobody_presses_more_than_four_times(sit_down):
    sofa = sit_down(offers_practice=True)
    ant, bee, snail = sofa.pad(), sofa.pad(), sofa.pad()
    for _join_then_ready in range(2):
        for player in ant, bee, snail:
            player.tap()
    sofa.wait_for(lambda: sofa.scene.name == "practice_offer")
    bee.tap("start")
    ant.tap()
    sofa.wait(0.3)
    ant.tap()
    assert sofa.trace("phase")[-1]["last"] == 0


def test_bots_are_added_made_stronger_and_sent_away(sofa):
    (host,) = sofa.seat_pads(1)
    host.tap(*["up"] * 5, "right", "right", "down", "right")
    assert [seat.skill for seat in sofa.room.seats.bots] == [2, 2]
    host.tap("up", "left", "left")
    assert sofa.room.seats.bots == []


def test_the_game_is_chosen_from_any_seat(sofa):
    _, guest = sofa.seat_pads(2)
    guest.tap(*["down"] * 5, "right", "right")
    assert sofa.room.preferences.settings.game == "party"
    guest.tap("right", "start")
    assert sofa.scene.name == "buzzers"


def test_escape_leaves_the_sign_in_unsigned(sofa):
    (guest,) = sofa.seat_pads(1)
    guest.tap("down", "down", "down", "a", "a")
    assert sofa.scene.name == "naming"
    sofa.key(pygame.KSCAN_ESCAPE)
    assert (sofa.scene.name, guest.seat.regular) == ("lobby", "")


@pytest.mark.parametrize("wait_s", [0.5, 2, 4, 6])
def test_with_one_button_a_second_press_means_ready_and_a_third_skips_practice(sit_down, wait_s):
    sofa = sit_down("--game", "linkity", offers_practice=True)
    players = [player.join() for player in sofa.big_buttons(3)]
    sofa.wait(wait_s)
    for player in players:
        player.tap()
    sofa.wait_for(lambda: sofa.scene.name == "practice_offer", most_s=3)
    sofa.wait(min(wait_s, 4))
    for player in players:
        player.tap()
        sofa.wait(2)
    assert sofa.scene.name == "linkity"


def test_with_one_button_the_other_choices_come_round_in_time(sofa):
    (player,) = sofa.big_buttons(1)
    player.join()
    sofa.wait_for(lambda: "Bug" in sofa.words(), most_s=9)
    player.tap()
    assert bugs(sofa) == [1]


def test_cards_are_offered_only_for_a_game_with_hands_and_the_cursor_stays_on_the_game(sofa):
    child, _ = sofa.seat_pads(2)
    child.tap("down", "down", "left", "down", "down", "down")
    assert sofa.reads("1 card fewer")
    child.tap("right")
    assert sofa.room.preferences.settings.game == "city"
    assert not sofa.reads("1 card fewer")
    child.tap("right")
    assert sofa.room.preferences.settings.game == "party"
    assert sofa.reads("1 card fewer")


def test_a_saved_set_of_keys_with_no_buzz_key_is_not_offered(sofa):
    keyboard = sofa.app.evening.venue.hub.plugboard.keyboard
    keyboard.wire(Wiring((Part(Kind.KEYS, {f"key:{pygame.KSCAN_W}": Button.UP}),)))
    assert sofa.reads("on a pad or a buzzer")
    assert not sofa.reads("move")


@pytest.mark.parametrize("larger_text", [False, True])
def test_a_subtitle_leaves_every_seats_device_in_sight(sofa, larger_text):
    access = replace(sofa.room.preferences.settings.access, larger_text=larger_text)
    sofa.room.preferences.change(access=access)
    sofa.seat_pads(8)
    sofa.wait_for(lambda: sofa.scene.subtitle_shown)
    assert [getattr(it.picture, "words", "") for it in sofa.glance()].count("Gamepad") == 8
    assert proofread(sofa) == []


def test_only_bots_wear_the_robot(sit_down):
    sofa = sit_down("--game", "linkity", "--bots", "2")
    sofa.pad().join()
    assert [getattr(it.picture, "body", "") for it in sofa.glance()].count(ROBOT) == 2
