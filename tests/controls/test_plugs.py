from contextlib import ExitStack

import pygame
import pytest

from game.controls import wiring
from game.controls.presses import Button, Kind
from tools.virtual import VirtualJoystick

DUALSHOCK, SWITCH_PRO, STEAM = (0x054C, 0x09CC), (0x057E, 0x2009), (0x28DE, 0x11FF)


def together(sofa, players, button=None, gap_s=0.0):
    for player in players:
        player.down(button)
        if gap_s:
            sofa.wait(gap_s)
    sofa.wait(0.005)
    for player in players:
        player.up(button)
    sofa.wait(0.1)


def seats_in(sofa, event):
    return [line["seat"] for line in sofa.trace(event)]


def replug(sofa, *players):
    for player in players:
        player.device.plug_in()
        sofa.wait(0.05)


def unplug(sofa, *players):
    for player in players:
        player.device.unplug()
    sofa.wait(0.05)


def who_wins(sofa, player):
    player.tap()
    (winner,) = sofa.trace("race")[-1]["winners"]
    sofa.wait(0.6)
    sofa.start()
    return winner


@pytest.mark.parametrize("gap_s", [0, 0.002])
def test_eight_identical_pads_join_in_one_instant(lobby, gap_s):
    pads = [lobby.pad() for _ in range(8)]
    together(lobby, pads, gap_s=gap_s)
    lobby.start()
    assert [who_wins(lobby, pad) for pad in pads] == list(range(8))


def test_people_with_different_devices_join_in_one_instant(lobby):
    pads = [
        lobby.pad("PS4", DUALSHOCK),
        lobby.pad("Pro", SWITCH_PRO),
        lobby.pad("A"),
        lobby.pad("B"),
    ]
    together(lobby, [*pads, *lobby.handsets()[:2], *lobby.big_buttons(2)])
    assert len(lobby.room.seats) == 8


@pytest.mark.parametrize("gap_s", [0, 0.008])
def test_a_pad_that_steam_shows_twice_is_one_player(lobby, listen, gap_s):
    twins = [lobby.pad("Steam Virtual Gamepad", STEAM), lobby.pad("PS4", DUALSHOCK)]
    together(lobby, twins, gap_s=gap_s)
    together(lobby, twins[::-1], gap_s=gap_s)
    scene = listen(lobby)
    together(lobby, twins, "down", gap_s)
    for twin in twins:
        twin.device.set_axis(0, 1)
        lobby.wait(0.05)
    assert (len(lobby.room.seats), scene.take()) == (1, ["DOWN", "RIGHT"])


def test_someone_taken_for_an_echo_joins_with_a_second_press(lobby):
    pads = [lobby.pad("Xbox 360", (0x045E, 0x028E)), lobby.pad("PS4", DUALSHOCK)]
    together(lobby, pads)
    for pad in pads:
        pad.tap()
    assert len(lobby.room.seats) == 2


def test_a_tap_in_the_instant_of_plugging_in_counts(lobby):
    pad = lobby.pad()
    unplug(lobby, pad)
    pad.device.plug_in()
    pad.hold(seconds=0.005)
    assert len(lobby.room.seats) == 1


def test_a_pad_plugged_in_and_tapped_during_one_slow_frame_joins(lobby):
    pad = lobby.plug_in(VirtualJoystick.pad())
    pad.unplug()
    pad.plug_in()
    for is_down in True, False:
        pad.set_button(0, is_down)
        lobby.app.clock.sleep(0.05)
        lobby.app.hub.sampler.sample()
    lobby.wait(0.05)
    assert len(lobby.room.seats) == 1


def test_what_is_stuck_as_a_pad_arrives_never_joins_or_steers(lobby, listen):
    pad, scene = lobby.pad(), listen(lobby)
    unplug(lobby, pad)
    pad.device.plug_in()
    pad.down("a")
    pad.down("down")
    pad.device.set_axis(0, 1)
    lobby.wait(1)
    pad.device.set_axis(0, 0.95)
    pad.up("a")
    lobby.wait(0.5)
    assert scene.take() == []
    pad.tap()
    assert scene.take() == ["CONFIRM"]


def test_a_spare_button_that_jams_neither_joins_nor_starts_the_game(lobby):
    lobby.seat_pads(2)
    (spare,) = lobby.big_buttons(1)
    spare.hold(seconds=10)
    assert (lobby.scene.name, len(lobby.room.seats)) == ("lobby", 2)
    spare.hold(seconds=3.1)
    assert lobby.scene.name == "buzzers"


def test_a_motion_sensor_is_no_device(lobby):
    sensor = lobby.plug_in(VirtualJoystick("Wireless Controller Motion Sensors", buttons=2, axes=6))
    sensor.set_button(0, True)
    lobby.wait(0.1)
    assert [device.name for device in lobby.app.hub.plugboard.devices] == ["Keyboard", "Mouse"]


def test_a_pad_announced_twice_is_one_pad(lobby, listen):
    pad, scene = lobby.pad(), listen(lobby)
    for index in 0, 0, 5:
        pygame.event.post(pygame.Event(pygame.JOYDEVICEADDED, device_index=index))
    pygame.event.post(pygame.Event(pygame.JOYDEVICEREMOVED, instance_id=9999))
    pad.tap()
    assert (len(lobby.app.hub.plugboard.devices), scene.take()) == (3, ["CONFIRM"])


def test_a_pad_plugged_in_before_the_game_starts_can_join(sit_down):
    pygame.joystick.init()
    with ExitStack() as plugged:
        pad = VirtualJoystick.pad()
        plugged.callback(pad.unplug)
        sofa = sit_down("--game", "buzzers", poll_s=0.001)
        for is_down in True, False:
            pad.set_button(0, is_down)
            sofa.wait(0.003)
        assert len(sofa.room.seats) == 1


def test_devices_that_can_be_told_apart_get_their_seats_back_in_any_order(lobby):
    players = [
        lobby.pad("PS4", DUALSHOCK),
        lobby.pad(),
        lobby.handsets()[2],
        lobby.big_buttons(6)[5],
    ]
    for player in players:
        player.join()
    lobby.start()
    unplug(lobby, *players)
    assert (lobby.scene.name, seats_in(lobby, "disconnected")) == ("pause", [0, 1, 2, 3])
    replug(lobby, *players[::-1])
    assert seats_in(lobby, "reconnected") == [3, 2, 1, 0]
    lobby.wait(3.1)
    assert [who_wins(lobby, player) for player in players] == [0, 1, 2, 3]


def test_eight_identical_pads_claim_their_seats_as_the_screen_calls_them(lobby):
    players = lobby.seat_pads(8)
    lobby.start()
    unplug(lobby, *players)
    replug(lobby, *players[::-1])
    assert seats_in(lobby, "reconnected") == []
    assert lobby.reads("Ladybird: ")
    for player in players:
        player.tap()
    lobby.wait(3.1)
    assert [who_wins(lobby, player) for player in players] == list(range(8))


def test_pads_swapped_between_two_polls_are_not_given_seats_by_guesswork(lobby):
    players = lobby.seat_pads(2)
    lobby.start()
    for player in players[::-1]:
        player.device.unplug()
        player.device.plug_in()
    lobby.wait(0.1)
    assert (seats_in(lobby, "disconnected"), seats_in(lobby, "reconnected")) == ([0, 1], [])


def test_one_press_claims_a_whole_buzz_set(lobby):
    players = [player.join() for player in lobby.handsets() + lobby.handsets()]
    lobby.start()
    unplug(lobby, players[0], players[4])
    replug(lobby, players[4], players[0])
    players[0].tap()
    players[6].tap()
    lobby.wait(3.1)
    assert [who_wins(lobby, player) for player in players] == list(range(8))


def test_a_seat_can_be_handed_to_another_device(lobby):
    _, bee = lobby.seat_pads(2)
    lobby.start()
    unplug(lobby, bee)
    keys = lobby.keys(2)
    keys.tap()
    lobby.wait(3.1)
    assert who_wins(lobby, keys) == 1


def test_a_button_that_is_down_as_its_plug_is_pulled_does_nothing(lobby, listen):
    (button,), scene = lobby.big_buttons(1), listen(lobby)
    button.down()
    lobby.wait(0.1)
    unplug(lobby, button)
    lobby.wait(3.5)
    assert scene.take() == []


def test_a_key_let_go_after_rewiring_is_not_held_for_ever(lobby, listen):
    scene, keys = listen(lobby), lobby.keys(0)
    keys.down("down")
    lobby.wait(0.05)
    part = wiring.Part(Kind.KEYS, {"key:44": Button.A})
    lobby.room.preferences.change(wirings={"keyboard": wiring.Wiring((part,))})
    lobby.app.hub.plugboard.rewire()
    keys.up("down")
    lobby.wait(1)
    assert scene.take() == ["DOWN"]


def test_a_low_battery_is_announced(lobby, monkeypatch):
    pad = lobby.pad().join().seat.controller.hardware

    class Flat:
        """A virtual pad has no battery to run down."""

        def __getattr__(self, name):
            return lambda *_: "low"

    with monkeypatch.context() as patched:
        patched.setattr(pad, "_joystick", Flat())
        lobby.wait(5.1)
    assert lobby.reads("Ladybird’s battery is low")
