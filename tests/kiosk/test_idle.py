"""Nothing waits for ever."""

import pygame
import pytest

from tools.crowd import Crowd

IDLE_S = 6


def left_alone(sofa):
    """Seconds until the attract cycle, and the scenes on the way."""
    began, before = sofa.app.clock.now(), len(sofa.trace("scene"))
    sofa.wait_for(lambda: sofa.scene.name == "attract", most_s=3 * IDLE_S + 1)
    assert len(sofa.room.seats) == 0
    return sofa.app.clock.now() - began, [line["name"] for line in sofa.trace("scene")[before:]]


def sit(sofa, people):
    pads = sofa.seat_pads(people)
    sofa.start()
    return pads


@pytest.mark.parametrize(
    ("game", "phase"),
    [
        *(("linkity", p) for p in ("starter", "lead", "beat", "race", "floor", "vote")),
        *(("linkity", p) for p in ("last_word", "round_over")),
        *(("city", p) for p in ("cones", "secret", "guess", "reveal", "miss", "bonus")),
        ("city", "round_over"),
        *(("buzzers", p) for p in ("race", "floor")),
    ],
)
def test_from_every_phase_a_kiosk_left_alone_reaches_the_attract_cycle(open_kiosk, game, phase):
    sofa = open_kiosk(f"idle_seconds = {IDLE_S}", "hand_size = 3", words=("--game", game))
    sit(sofa, 3)
    Crowd(sofa, mischief=0.3).reach(phase)
    assert left_alone(sofa)[1][-2:] == ["still_there", "attract"]


def test_and_from_a_dead_heat(open_kiosk):
    sofa = open_kiosk(f"idle_seconds = {IDLE_S}")
    pads = sit(sofa, 3)
    Crowd(sofa).reach("race")
    for pad in pads:
        pad.down()
    sofa.wait(0.1)
    assert sofa.game.phase.name == "tie"
    assert left_alone(sofa)[0] == pytest.approx(IDLE_S, abs=0.3)


@pytest.mark.parametrize("scene", ["scoring", "initials", "board"])
def test_and_from_the_scores(open_kiosk, scene):
    sofa = open_kiosk(f"idle_seconds = {IDLE_S}", "rounds = 2", "hand_size = 2")
    sit(sofa, 3)
    Crowd(sofa).play_until(lambda: sofa.scene.name == scene)
    assert left_alone(sofa)[0] <= IDLE_S


@pytest.mark.parametrize(
    ("scene", "presses"),
    [
        ("lobby", "b"),
        ("lobby", "a"),
        ("practice_offer", "a start"),
        ("practice", "a start right a"),
        ("pause", "a start a start"),
        ("rules", "a start a start x"),
    ],
)
def test_and_from_every_other_scene(open_kiosk, scene, presses):
    sofa = open_kiosk(f"idle_seconds = {IDLE_S}", 'games = "city"', offers_practice=True)
    sofa.pad().tap(*presses.split())
    assert sofa.scene.name == scene
    assert left_alone(sofa)[0] == pytest.approx(IDLE_S, abs=0.3)


def test_and_with_every_plug_pulled(open_kiosk):
    sofa = open_kiosk(f"idle_seconds = {IDLE_S}")
    for pad in sit(sofa, 3):
        pad.device.unplug()
    assert left_alone(sofa)[1] == ["pause", "still_there", "attract"]


def test_idle_time_is_real_and_neither_bots_nor_a_moved_mouse_count(open_kiosk):
    sofa = open_kiosk(f"idle_seconds = {IDLE_S}", words=("--speed", "3"))
    sit(sofa, 1)
    sofa.wait(2)
    pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(5, 5)))
    assert left_alone(sofa)[0] == pytest.approx(IDLE_S - 2, abs=0.3)
    assert len(sofa.trace("race")) > 0


def test_a_table_that_discusses_its_guess_has_three_times_as_long(open_kiosk):
    sofa = open_kiosk(f"idle_seconds = {IDLE_S}", 'games = "city"')
    pads = sit(sofa, 3)
    Crowd(sofa).reach("guess")
    pads[0].tap()
    assert left_alone(sofa)[0] == pytest.approx(3 * IDLE_S, abs=0.3)


def test_the_press_that_says_still_here_does_nothing_else(open_kiosk):
    sofa = open_kiosk(f"idle_seconds = {IDLE_S}", 'games = "city"')
    pads = sit(sofa, 2)
    game = sofa.game
    sofa.wait(IDLE_S - 1)
    assert sofa.reads("Still there?")
    pads[1].tap()
    assert (sofa.scene.name, sofa.game) == ("city", game)
    assert left_alone(sofa)[0] == pytest.approx(IDLE_S, abs=0.3)
