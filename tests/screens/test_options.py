import msgspec
import pygame
import pytest

from game.config.house_rules import HouseRules
from game.config.settings import Preferences, Settings
from game.screens.options import COMFORT_PAGES, HOUSE_PAGES

CHOICES = [choice for page in (HOUSE_PAGES | COMFORT_PAGES).values() for choice in page]


def test_every_house_rule_can_be_set_on_screen():
    on_screen = {choice.setting.removeprefix("house.") for choice in CHOICES}
    assert set(HouseRules.__struct_fields__) - {"own"} <= on_screen


@pytest.mark.parametrize("choice", CHOICES, ids=lambda choice: choice.setting)
def test_every_value_on_offer_can_be_stored_and_the_usual_one_comes_round_again(choice):
    saved, preferences = [], Preferences(Settings(), lambda group, values: None)
    for _ in choice.values:
        choice.item(preferences).adjust(1)
        saved.append(preferences.settings)
    assert saved[-1] == Settings()
    assert [msgspec.json.decode(msgspec.json.encode(s), type=Settings) for s in saved] == saved


def test_a_house_rule_set_from_a_pad_holds_in_the_next_evenings_match(sit_down):
    sofa = sit_down()
    host = sofa.pad()
    sofa.choose(host, "Options")
    sofa.choose(host, "Linkity")
    host.tap("down", "left", "left")
    sofa = sit_down("--game", "linkity")
    sofa.seat_pads(3)
    sofa.start()
    assert [len(hand) for hand in sofa.trace("phase")[-1]["hands"]] == [5, 5, 5]


def test_the_mouse_works_a_menu(sit_down):
    sofa = sit_down()
    sofa.look()
    sprites = sofa.app.window.sprites
    (box,) = (each.area for each in sprites if getattr(each.picture, "words", "") == "Options")
    at = pygame.Rect(box).center
    pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=at))
    for kind in pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP:
        pygame.event.post(pygame.Event(kind, pos=at, button=1))
    sofa.wait(0.1)
    assert sofa.scene.name == "options"


def test_a_mouse_that_rests_on_the_menu_at_launch_chooses_nothing(sit_down):
    sofa = sit_down()
    (box,) = (it.area for it in sofa.glance() if getattr(it.picture, "words", "") == "Options")
    pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=pygame.Rect(box).center, rel=(0, 0)))
    sofa.key(pygame.KSCAN_SPACE)
    assert sofa.scene.name == "lobby"


def test_sideways_crosses_to_the_other_signpost_and_down_visits_every_sign(sit_down):
    sofa = sit_down()
    host = sofa.pad()
    sofa.choose(host, "Options")
    menu = sofa.scene.menu
    count, visited = len(menu.items()), []
    for way in "right", "left", *["down"] * count:
        host.tap(way)
        visited.append(menu.index)
    assert visited == [(count + 1) // 2, *range(count), 0]
