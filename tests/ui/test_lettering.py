import pygame
import pytest

from game.ui.lettering import lettering


def ink_from_the_left(words):
    blobs = pygame.mask.from_surface(lettering(words, 60, "white")).get_bounding_rects()
    return [blob.width for blob in sorted(blobs, key=lambda blob: blob.x)]


def test_hebrew_runs_from_right_to_left():
    narrow, wide = ink_from_the_left("ו"), ink_from_the_left("ם")
    if narrow == wide:
        pytest.skip("no font on this machine has Hebrew")
    first, second = ink_from_the_left("ום")
    assert first > second


def test_a_long_line_shrinks_and_is_then_cut_short():
    shrunk, cut = (
        lettering("word " * 6, 60, "white", 400),
        lettering("word " * 60, 60, "white", 400),
    )
    assert max(shrunk.width, cut.width) <= 400
    assert (shrunk.is_cut_short, cut.is_cut_short, cut.words[-1]) == (False, True, "…")
