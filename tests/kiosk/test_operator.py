"""The lock, and the menu behind it."""

import csv
import random
import time

import pygame
import pytest

from game.kiosk.checkup import check_config
from game.storage.scores import read_boards
from tools.crowd import Crowd
from tools.endurance.soak import wait_for_pictures

PIN = 'pin = "2031"'


def hold_the_chord(sofa, player, buttons=("b", "x"), seconds=3.2):
    for button in buttons:
        player.down(button)
    sofa.wait(seconds)
    for button in buttons:
        player.up(button)
    sofa.wait(0.1)


def choose(sofa, player, *labels):
    """Moves the highlight to each in turn, or with one button waits for it, and presses."""
    onward = next((b for b in ("down", "orange") if b in player.switches), None)
    for label in labels:
        sofa.app.database.catch_up()
        assert label in [item.label for item in sofa.scene.items()]
        while sofa.scene.menu.item.label != label:
            player.tap(onward) if onward else sofa.wait(0.1)
        player.tap()


def let_in(sofa):
    pad = sofa.pad()
    hold_the_chord(sofa, pad)
    choose(sofa, pad, *"2031")
    assert sofa.scene.name == "operator"
    return pad


def boards(sofa):
    event = sofa.app.evening.archive.event
    return sofa.app.database.read(lambda db: read_boards(db, event, time.time())).result()


def score_and_leave(sofa):
    sofa.seat_pads(2)
    sofa.start()
    Crowd(sofa).play_until(lambda: sofa.scene.name == "board")
    sofa.app.evening.show_attract()


def test_no_button_key_or_window_close_leaves_or_reaches_the_settings(open_kiosk):
    sofa = open_kiosk(PIN, "rounds = 1", "hand_size = 2", "city_rounds = 1")
    pad, rng, settings = sofa.pad(), random.Random(1), sofa.room.preferences.settings
    for _ in range(700):
        pad.tap(rng.choice(list(pad.switches)))
        if rng.random() < 0.2:
            sofa.key(rng.choice((pygame.KSCAN_ESCAPE, pygame.KSCAN_RETURN, pygame.KSCAN_F4)))
            pygame.event.post(pygame.Event(pygame.QUIT))
    seen = {line["name"] for line in sofa.trace("scene")}
    assert {"lobby", "linkity", "pause", "rules"} <= seen
    assert not seen & {"title", "options", "operator", "controllers"}
    assert not sofa.app.director.is_finished
    assert sofa.room.preferences.settings.house == settings.house


@pytest.mark.parametrize("device", ["pad", "handset", "keys", "button"])
def test_the_chord_and_the_pin_work_on_any_device_and_quit_quits(open_kiosk, device):
    sofa = open_kiosk(PIN)
    player, chord = {
        "pad": lambda: (sofa.pad(), (("b", "x"), 3.2)),
        "handset": lambda: (sofa.handsets()[2], (("yellow", "green"), 3.2)),
        "keys": lambda: (sofa.keys(0), (("b", "x"), 3.2)),
        "button": lambda: (sofa.big_buttons(1)[0], (("only",), 8.2)),
    }[device]()
    hold_the_chord(sofa, player, *chord)
    choose(sofa, player, *"2031", "Quit")
    assert not sofa.app.director.is_finished
    choose(sofa, player, "Quit")
    assert sofa.app.director.is_finished


def test_a_chord_does_not_interrupt_a_round(open_kiosk):
    sofa = open_kiosk(PIN, 'games = "city"')
    pad, _ = sofa.seat_pads(2)
    sofa.start()
    hold_the_chord(sofa, pad)
    assert sofa.scene.name == "city"


def test_wrong_pins_slow_down_even_over_a_restart(open_kiosk):
    def type_in(pin):
        for digit in pin:
            sofa.key(getattr(pygame, f"KSCAN_{digit}"), digit)

    sofa = open_kiosk(PIN)
    hold_the_chord(sofa, sofa.pad())
    for wait_s in 2, 4, 8:
        type_in("1111")
        assert f"Wrong PIN. Try again in {wait_s} s" in sofa.words()
        type_in("2031")
        assert sofa.scene.name == "pin"
        sofa.wait(wait_s)

    sofa = open_kiosk(PIN)
    hold_the_chord(sofa, sofa.pad())
    type_in("2031")
    assert sofa.scene.name == "pin"
    sofa.wait(5)
    type_in("2031")
    assert sofa.scene.name == "operator"


def test_each_install_makes_a_pin_of_its_own_and_keeps_it(open_kiosk, tmp_path):
    pins = [open_kiosk(folder=tmp_path / name).app.evening.settings.pin for name in "abca"]
    assert len(set(pins)) > 1
    assert pins[0] == pins[3]
    assert all(pin.isdigit() and len(pin) == 6 for pin in pins)


@pytest.mark.parametrize("page", ["Games", "Controller test", "Counters", "Quit"])
def test_a_menu_left_open_locks_itself(open_kiosk, page):
    sofa = open_kiosk(PIN, "idle_seconds = 5")
    choose(sofa, let_in(sofa), page)
    sofa.look()
    sofa.wait(5.1)
    assert sofa.scene.name == "attract"


def test_and_so_does_the_pin_pad(open_kiosk):
    sofa = open_kiosk(PIN, "idle_seconds = 5")
    hold_the_chord(sofa, sofa.pad())
    assert sofa.scene.name == "pin"
    sofa.wait(5.1)
    assert sofa.scene.name == "attract"


def test_changes_outlast_a_restart_but_not_a_new_config_and_stay_out_of_home(open_kiosk, sit_down):
    sofa = open_kiosk(PIN, "volume = 50")
    pad = let_in(sofa)
    choose(
        sofa, pad, "Games", "Linkity", "Back", "House rules", "Linkity", "Rounds", "Back", "Back"
    )
    choose(sofa, pad, "Volume and access", "Sound and rumble", "Effects")

    def now(sofa):
        settings = sofa.room.preferences.settings
        return settings.house.rounds, settings.effects_volume

    sofa = open_kiosk(PIN, "volume = 50")
    assert now(sofa) == (3, 60)
    sofa.pad().tap()
    assert sofa.reads("Link City starts in")
    home = sit_down().room.preferences.settings
    assert (home.effects_volume, home.house.round_s, home.game) == (100, None, "linkity")
    assert now(open_kiosk(PIN, "volume = 40")) == (2, 40)


@pytest.mark.parametrize("are_pictures_kept", [True, False])
def test_a_score_is_removed_and_a_new_event_starts_empty(open_kiosk, tmp_path, are_pictures_kept):
    sofa = open_kiosk(PIN, 'games = "city"', "city_rounds = 1")
    for _ in range(2):
        sofa.players.clear()
        score_and_leave(sofa)
    wait_for_pictures()
    if not are_pictures_kept:
        sofa.app.database.write(lambda db: db.execute("DELETE FROM pictures"))
    pad = let_in(sofa)
    choose(sofa, pad, "Remove a score", "AAA", "Remove it", "Back")
    assert [len(rows) for rows in boards(sofa).values()] == [1]
    choose(sofa, pad, "Counters")
    sofa.app.database.catch_up()
    assert sofa.reads("Link City: finished 2")
    choose(sofa, pad, "Back", "Start a new event", "Start it")
    assert (sofa.scene.name, boards(sofa)) == ("attract", {})

    choose(sofa, let_in(sofa), "Export")
    while sofa.reads("Writing…"):
        time.sleep(0.05)  # It is written by another process, in real time.
    assert sofa.reads("Saved in the data folder")
    (sheet,) = (tmp_path / "data" / "exports").glob("*/scores.csv")
    rows = csv.DictReader(sheet.read_text(encoding="utf-8-sig").splitlines())
    assert [(row["event"], row["initials"]) for row in rows] == [("1", "AAA")]
    assert len(list(sheet.parent.glob("city-*.jpg"))) == 1  # Not the one that was removed.
    assert "AAA" in sheet.with_name("results.html").read_text(encoding="utf-8")


def test_what_check_warns_of_is_logged_and_shown_to_the_operator_alone(
    open_kiosk, tmp_path, caplog
):
    (tmp_path / "ours.csv").write_text("name,icon\nHall,no such icon\n")
    sofa = open_kiosk(PIN, "idle_seconds = 19", 'places = "ours.csv"')
    warnings = check_config(tmp_path / "event.toml", tmp_path).warnings
    assert len(warnings) > 1
    assert all(warning in caplog.text for warning in warnings)
    sofa.wait(1)
    assert not sofa.reads("idle_seconds")
    pad = let_in(sofa)
    choose(sofa, pad, f"{len(warnings)} warnings")
    assert tuple(item.about for item in sofa.scene.items()[:-1]) == warnings
