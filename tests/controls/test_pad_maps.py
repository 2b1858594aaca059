import itertools

import pygame
import pytest

from game.controls.pad_maps import MOST_BYTES, read_pad_maps
from game.controls.presses import Kind
from game.engine import sdl
from tools.virtual import VirtualJoystick

# SDL never forgets a map, so each test has a model of its own.
PRODUCTS = itertools.count(1)


@pytest.fixture
def odd_pad(lobby, tmp_path):
    """Gives the file that maps it, and a way to save that and see whether button 5 is then A."""
    joystick = lobby.plug_in(VirtualJoystick("Odd", (0x7777, next(PRODUCTS)), buttons=8))
    guid = pygame.joystick.Joystick(0).get_guid()
    joystick.unplug()

    def read(content, name="gamecontrollerdb.txt"):
        (tmp_path / name).write_bytes(content)
        warnings = read_pad_maps(tmp_path)
        joystick.plug_in()
        lobby.wait(0.05)
        joystick.set_button(5, True)
        lobby.wait(0.05)
        return [seat.controller.kind for seat in lobby.room.seats] == [Kind.PAD], warnings

    return f"# Mine\n\n{guid},Manette é,a:b5,b:b1,platform:{sdl.platform_name()},\n", read


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r").encode("mac_roman"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.encode("utf-32"),
        lambda text: text.replace(",", " , ").rstrip(" ,\n").encode(),
        lambda text: text.partition("platform")[0].encode(),
    ],
)
def test_a_map_is_read_however_it_was_saved(odd_pad, saved):
    text, read = odd_pad
    assert read(saved(text)) == (True, [])


def test_notepads_second_ending_is_no_obstacle(odd_pad):
    text, read = odd_pad
    assert read(text.encode(), "GameControllerDB.txt.txt") == (True, [])


def test_maps_for_other_systems_are_left_out(odd_pad):
    text, read = odd_pad
    warning = f"gamecontrollerdb.txt: it has no maps for {sdl.platform_name()}"
    assert read(text.replace(sdl.platform_name(), "iOS").encode()) == (False, [warning])


def test_bad_lines_are_named_and_the_rest_is_read(odd_pad):
    text, read = odd_pad
    warning = "gamecontrollerdb.txt: line 4 is not a pad’s map (2 such lines were left out)"
    assert read(f"{text}<html>\n12,cut sh".encode()) == (True, [warning])


def test_a_file_over_the_limit_is_refused(odd_pad):
    text, read = odd_pad
    warning = "gamecontrollerdb.txt: over 4 MB, so it was not read"
    assert read(text.encode().ljust(MOST_BYTES + 1)) == (False, [warning])
