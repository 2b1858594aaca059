"""The lobby and the title, for a table of phones."""

import shutil
import socket
import subprocess

import pygame
import pytest

from game.config.address import Address
from game.core.commands import EndGame
from game.screens.phone_advice import PATIENCE_S

HOSTS = ["192.168.178.123", "10.8.0.2"]
TO_PHONES = ("up", "up", "up")


@pytest.fixture
def sofa(sit_down):
    return sit_down("--game", "linkity")


def family(sofa):
    return [sofa.phone().join(name) for name in ("Mum", "Dad", "Pip")]


def turn_phones_on(sofa):
    pad = sofa.pad().join()
    pad.tap(*TO_PHONES, "a")
    return pad


# On the TV


def test_an_empty_seat_tells_of_phones_and_a_pad_turns_them_on(sofa):
    assert sofa.reads("choose Phones")
    assert not sofa.room.phones.link
    turn_phones_on(sofa)
    assert sofa.scene.name == "lobby"
    assert sofa.room.phones.link.removeprefix("http://") in sofa.words()
    assert not sofa.reads("choose Phones")


def test_one_button_turns_them_on_too(sofa):
    (player,) = sofa.big_buttons(1)
    player.join()
    sofa.wait_for(lambda: sofa.words().count("Phones") == 2)
    player.tap()
    assert sofa.room.phones.link


@pytest.mark.skipif(not shutil.which("zbarimg"), reason="zbar-tools is not installed")
@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
@pytest.mark.parametrize("seated", [0, 8])
def test_a_decoder_reads_the_link_from_the_screen(sofa, tmp_path, size, seated):
    sofa.phone()
    sofa.seat_pads(seated)
    sofa.wait(1)
    sofa.app.window.resize(size)
    pygame.image.save(sofa.look(), picture := tmp_path / "lobby.bmp")
    command = ["zbarimg", "--quiet", "--raw", "--nodbus", picture]
    assert subprocess.check_output(command, text=True).strip() == sofa.room.phones.link


def test_a_full_table_still_shows_the_link_and_counts_the_audience(sofa):
    sofa.seat_pads(8)
    family(sofa)
    assert sofa.reads(sofa.room.phones.short_link)
    assert sofa.reads("3 in the audience")


def test_the_longest_names_are_shown_whole(sofa):
    names = ["W" * 15 + letter for letter in "ABCDEFGH"]
    for name in names:
        sofa.phone().join(name)
    sofa.look()
    shown = {getattr(it.picture, "words", ""): it.picture for it in sofa.app.window.sprites}
    assert all(shown[name].type_size >= 24 for name in names)
    assert "Phone" in shown


def test_the_table_steps_through_addresses_and_changes_and_hides_the_code(sofa):
    pad, phones = turn_phones_on(sofa), sofa.room.phones
    phones.hosts, code = HOSTS, phones.code
    pad.tap("a")
    sofa.choose(pad, "Address")
    assert sofa.reads(f"10.8.0.2:{phones.port}/{code}")
    sofa.choose(pad, "Change the code")
    assert phones.code != code
    assert sofa.trace("phones")[-1]["url"] == phones.link
    sofa.choose(pad, "Hide the code")
    pad.tap("b")
    assert sofa.reads("The code is hidden")
    assert not sofa.reads(phones.code)


def test_a_phone_sits_down_while_the_large_code_is_up_and_leaves_when_phones_go_off(sofa):
    pad = turn_phones_on(sofa)
    pad.tap("a")
    assert sofa.phone().join("Mum").seat
    sofa.choose(pad, "Phones")
    pad.tap("b")
    assert list(sofa.room.seats) == [pad.seat]
    assert not sofa.room.phones.link


def test_the_tv_says_what_to_try_until_a_phone_gets_through(sofa):
    turn_phones_on(sofa)
    sofa.room.phones.hosts = HOSTS
    assert not sofa.reads("firewall")
    sofa.wait(PATIENCE_S)
    for hint in "Same Wi-Fi", "guest network", "mobile data", "firewall", "another address":
        assert sofa.reads(hint)
    sofa.phone()
    assert not sofa.reads("firewall")


def test_it_says_at_once_that_the_computer_is_on_no_network(sofa):
    turn_phones_on(sofa)
    assert sofa.reads("Put this computer on the Wi-Fi")


def test_it_says_why_nothing_is_listening(sofa):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        sofa.room.phones.asked_address = Address(*taken.getsockname())
        turn_phones_on(sofa)
    assert sofa.reads("Phones cannot join at")
    assert sofa.reads("Close any other Link Night")


# On a phone


def test_phones_alone_get_ready_and_the_match_starts(sofa):
    for phone in family(sofa):
        assert phone.primary == "Ready"
        phone.tap("Ready")
    sofa.wait(2.5)
    assert sofa.scene.name == "linkity"


def test_a_phone_that_thinks_again_stops_the_countdown(sofa):
    phones = family(sofa)
    for phone in phones:
        phone.tap("Ready")
    phones[0].tap("Wait for me")
    sofa.wait(3)
    assert sofa.scene.name == "lobby"


def test_a_phone_adds_bots_chooses_the_game_and_starts(sofa):
    mum = sofa.phone().join("Mum")
    assert mum.reads("Linkity needs 2 more players")
    for name in "Bots: next", "Bots: next", "Skill: next", "Game: next":
        mum.tap(name)
    assert [bot.skill for bot in sofa.room.seats.bots] == [2, 2]
    mum.tap("Start")
    sofa.wait_for(lambda: sofa.scene.name == "city", most_s=5)


def test_a_phone_has_no_way_to_the_options_or_to_turn_phones_off(sofa):
    mum = sofa.phone().join("Mum")
    assert not {"Options", "Phones"} & set(mum.controls)
    for control in "options", "phones":
        mum.send(kind="tap", control=control, at=0)
    sofa.wait(0.2)
    assert sofa.scene.name == "lobby"


def test_a_phone_changes_its_own_name_bug_seat_and_cards(sofa):
    mum, dad, _ = family(sofa)
    mum.tap("Change my name", "dad")
    assert mum.reads("Someone here has that name already.")
    mum.tap("Change my name", "Mummy")
    assert not mum.reads("Someone here has that name already.")
    mum.pick("Your bug", "Ant")
    mum.pick("Your bug", "Bee")
    mum.tap("Seat: next")
    mum.tap("Cards: previous")
    seat = mum.seat
    assert (seat.name, seat.bug, sofa.room.seats.number(seat), seat.handicap) == ("Mummy", 7, 1, -1)
    assert dad.seat.bug == 1


def test_at_a_full_table_two_seats_swap_bugs(sofa):
    first, *_ = sofa.seat_pads(7)
    mum = sofa.phone().join("Mum")
    mum.pick("Your bug", "Ladybird")
    assert (mum.seat.bug, first.seat.bug) == (0, 7)


def test_a_phone_removes_a_player_and_leaves(sofa):
    mum, dad, pip = family(sofa)
    mum.tap("Remove a player")
    mum.tap("Pip (Phone)")
    mum.tap("Leave")
    assert (mum.seat, pip.seat, list(sofa.room.seats)) == (None, None, [dad.seat])


@pytest.mark.parametrize("game", ["linkity", "city", "party", "buzzers"])
def test_no_button_in_the_lobby_leaves_a_lone_phone_with_nothing_to_do(sit_down, game):
    sofa = sit_down("--game", game)
    mum = sofa.phone().join("Mum")
    for name in [name for name in mum.controls if not name.endswith(("next", "previous"))]:
        if name in mum.controls:
            mum.tap(name)
            sofa.wait(0.2)
            assert mum.controls, name
            while sofa.scene.name != "lobby":
                sofa.room.stack.pop()
            sofa.wait(0.2)


# The title


def test_a_phone_that_joins_at_the_title_leads_to_the_lobby(sit_down):
    sofa = sit_down()
    phone = sofa.phone()
    assert sofa.scene.name == "title"
    assert sofa.reads(sofa.room.phones.short_link)
    phone.join("Mum")
    sofa.wait(0.2)
    assert (sofa.scene.name, phone.seat.name) == ("lobby", "Mum")


def test_the_last_phone_can_go_back_to_the_title_and_play_again(sofa):
    mum = sofa.phone().join("Mum")
    mum.tap("Leave")
    sofa.wait(0.2)
    mum.tap("Back to the title")
    assert (sofa.scene.name, mum.primary) == ("title", "Play")
    assert not {"Options", "Records", "Quit"} & set(mum.controls)
    mum.tap("Play")
    assert (sofa.scene.name, mum.seat.name) == ("lobby", "Mum")


def test_after_a_restart_a_phone_continues_the_match_and_all_have_their_seats(sofa, sit_down):
    before = family(sofa)
    before[0].tap("Start")
    sofa.wait(3)
    sofa = sit_down("--phones-at", "127.0.0.1:0")
    phones = [sofa.phone(phone.id) for phone in before]
    sofa.wait(0.5)
    assert (sofa.scene.name, phones[1].primary) == ("title", "Continue")
    phones[1].tap("Continue")
    sofa.wait(0.5)
    assert [phone.seat for phone in phones] == list(sofa.room.seats)
    assert [seat.name for seat in sofa.room.seats] == ["Mum", "Dad", "Pip"]


@pytest.mark.parametrize(
    ("way", "scene"), [("Play again", "buzzers"), ("Lobby", "lobby"), ("Title", "title")]
)
def test_phones_alone_can_go_on_from_every_ending(sit_down, way, scene):
    sofa = sit_down("--game", "buzzers")
    mum, *_ = family(sofa)
    mum.tap("Start")
    sofa.match.play.do(EndGame())
    sofa.match.show_ending()
    sofa.wait_for(lambda: way in mum.controls, most_s=20)
    mum.tap(way)
    sofa.wait(0.5)
    assert sofa.scene.name == scene
    assert mum.controls


def test_a_phone_makes_the_bots_adaptive(sofa):
    mum = sofa.phone().join("Mum")
    for name in "Bots: next", "Skill: next", "Skill: next":
        mum.tap(name)
    assert mum.reads("Adaptive") and sofa.reads("Adaptive bot")
