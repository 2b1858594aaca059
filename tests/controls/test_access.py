import pygame
import pytest

from tools.access import LEAST_AREA, FlashMeter, as_seen


@pytest.mark.parametrize(
    ("hertz", "side", "is_too_much"), [(3, 1080, False), (5, 400, True), (10, 100, False)]
)
def test_the_meter_objects_to_large_quick_flashes_only(hertz, side, is_too_much):
    meter, frame, areas = FlashMeter(), pygame.Surface((1920, 1080)), []
    for number in range(120):
        frame.fill("grey" if number * 2 * hertz // 60 % 2 else "black", (0, 0, side, side))
        areas.append(meter.see(frame))
    assert (max(areas) >= LEAST_AREA) == is_too_much


@pytest.mark.parametrize("blindness", ["red", "green"])
def test_red_turns_to_a_dull_yellow_for_the_red_green_blind(blindness):
    picture = pygame.Surface((1, 1))
    picture.fill("red")
    red, green, blue, _ = as_seen(picture, blindness).get_at((0, 0))
    assert (abs(red - green) < 25, blue) == (True, 0)
