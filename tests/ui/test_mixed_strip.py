"""At a mixed table nobody waits for their buttons to come round."""

from itertools import combinations

import pytest
from pygame import Rect

from game.ui import theme
from tools.gallery.proofreading import faults


def every_kind(sofa):
    sofa.phone().join("Pip")
    return [sofa.pad(), sofa.keys(0), sofa.handsets()[0], sofa.big_buttons(1)[0]]


def most_buttons(sofa):
    return [sofa.pad(), *map(sofa.keys, range(5)), sofa.handsets()[0], sofa.big_buttons(1)[0]]


def words_on(picture):
    layers = getattr(picture, "layers", ())
    return getattr(picture, "words", "") + "".join(words_on(each.picture) for each in layers)


def strip(sofa):
    frame, sprites = sofa.look(), sofa.app.window.sprites
    assert list(faults(sprites, frame)) == []
    return {words_on(s.picture) for s in sprites if s.area[1] > theme.STRIP_Y - 46}


@pytest.mark.parametrize(
    ("devices", "more"), [(every_kind, set()), (most_buttons, {"Q", "4", "Num 0", "Num -"})]
)
def test_everyone_can_read_how_to_aim_buzz_and_challenge(sit_down, devices, more):
    sofa = sit_down("--game", "linkity")
    pad, *_ = [player.join() for player in devices(sofa)]
    sofa.start()
    for _starter_then_lead in range(2):
        sofa.wait(1)
        pad.tap()
    sofa.wait_for(lambda: sofa.scene.is_race_open)
    sofa.wait(0.5)
    seen = strip(sofa)
    assert {"Aim", "A", "Space", "Blue", "Orange", "X", "\\", "Green", "hold", *more} <= seen
    assert any(words.startswith("Challenge") for words in seen)


def test_each_action_has_a_tray_of_its_own(sit_down):
    sofa = sit_down("--game", "linkity")
    for player in every_kind(sofa):
        player.join()
    low = [it for it in sofa.glance() if it.area[1] > theme.STRIP_Y - 50]
    trays = [Rect(it.area) for it in low if getattr(it.picture, "fill", "") == theme.PANEL]
    actions = ("Join, then ready", "Change", "More", "Play now", "Leave")
    middles = [Rect(it.area).center for it in low if words_on(it.picture) in actions]
    assert [[n for n, tray in enumerate(trays) if tray.collidepoint(at)] for at in middles] == [
        [n] for n in range(len(actions))
    ]
    assert not any(one.colliderect(other) for one, other in combinations(trays, 2))


def test_the_lower_line_leaves_room_for_the_longer_tails_of_letters_on_windows(sit_down):
    sofa = sit_down("--game", "linkity")
    for player in most_buttons(sofa):
        player.join()
    low = [Rect(it.area) for it in sofa.glance() if it.area[1] > theme.STRIP_Y - 14]
    height_on_windows = 35
    assert max(area.centery for area in low) + height_on_windows / 2 <= theme.SAFE.bottom
